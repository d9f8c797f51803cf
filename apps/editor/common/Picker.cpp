#include "Picker.h"

#include "Theme.h"
#include "Widgets.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScreen>
#include <QTreeWidget>

namespace tenon::editor
{
namespace
{

class Picker : public QFrame
{
public:
    Picker(QWidget* anchor, std::function<std::vector<Choice>(const QString&)> list,
           std::function<void(const std::string&)> choose)
        : QFrame(anchor, Qt::Popup), _list(std::move(list)), _choose(std::move(choose))
    {
        setObjectName("Picker");
        setAttribute(Qt::WA_DeleteOnClose);
        setStyleSheet("#Picker { border: 1px solid " + theme::Line.name() + "; background: " + theme::Panel.name() +
                      "; }");
        _rows->setColumnCount(2);
        _rows->setHeaderHidden(true);
        _rows->setRootIsDecorated(false);
        _rows->setIconSize({20, 20});
        _rows->setFocusPolicy(Qt::NoFocus);
        _rows->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        _rows->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
        QVBoxLayout* column = MakeColumn(this, 6, 6);
        column->addWidget(_search);
        column->addWidget(_rows);
        connect(_search, &QLineEdit::textChanged, this, [this] { Fill(); });
        connect(_rows, &QTreeWidget::itemClicked, this, [this] { Choose(); });
        Fill();
        _search->setFocus();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        const int row = _rows->currentIndex().row();
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            Choose();
        else if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)
            QFrame::keyPressEvent(event);
        else if (QTreeWidgetItem* next = _rows->topLevelItem(row + (event->key() == Qt::Key_Up ? -1 : 1)))
            _rows->setCurrentItem(next);
    }

private:
    void Fill()
    {
        _choices = _list(_search->text());
        _rows->clear();
        for (const Choice& choice : _choices)
        {
            auto* row = new QTreeWidgetItem(_rows, {choice.text, choice.detail});
            row->setIcon(0, choice.icon);
            row->setSizeHint(0, {std::min(fontMetrics().horizontalAdvance(choice.text) + 44, 260), 24});
            row->setForeground(1, theme::Dim);
            row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        }
        _rows->setCurrentItem(_rows->topLevelItem(0));
    }

    void Choose()
    {
        const int row = _rows->currentIndex().row();
        if (row < 0)
            return;
        close();
        _choose(_choices[static_cast<std::size_t>(row)].value);
    }

    std::function<std::vector<Choice>(const QString&)> _list;
    std::function<void(const std::string&)> _choose;
    std::vector<Choice> _choices;
    QLineEdit* _search = MakeSearchBox();
    QTreeWidget* _rows = new QTreeWidget();
};

} // namespace

bool Matches(const QString& text, const QString& search)
{
    return std::ranges::all_of(search.split(' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

void ShowPicker(QWidget* anchor, std::function<std::vector<Choice>(const QString&)> list,
                std::function<void(const std::string&)> choose)
{
    auto* picker = new Picker(anchor, std::move(list), std::move(choose));
    const QRect screen = anchor->screen()->availableGeometry();
    QRect place(anchor->mapToGlobal(QPoint(0, anchor->height() + 2)), QSize(std::max(anchor->width(), 320), 340));
    if (place.bottom() > screen.bottom())
        place.moveBottom(place.top() - anchor->height() - 5);
    place.moveRight(std::min(place.right(), screen.right()));
    picker->setGeometry(place);
    picker->show();
}

} // namespace tenon::editor
