#include "Widgets.h"

#include "Icons.h"

#include <QApplication>
#include <QFile>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>

namespace tenon::editor
{

QString ToQt(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

std::filesystem::path ToPath(const QString& text)
{
    return QFile::encodeName(text).toStdString();
}

QString FromPath(const std::filesystem::path& path)
{
    return QFile::decodeName(path.c_str());
}

QString Humanize(std::string_view name)
{
    const QString text = ToQt(name).replace('_', ' ').trimmed();
    QString words;
    for (qsizetype i = 0; i < text.size(); ++i)
    {
        const bool endsCapitals = i > 0 && i + 1 < text.size() && text[i - 1].isUpper() && text[i + 1].isLower();
        if (i > 0 && text[i].isUpper() && (text[i - 1].isLower() || endsCapitals))
            words += ' ';
        words += i == 0 ? text[i].toUpper() : text[i];
    }
    return words;
}

QString AsToolTip(const QString& text)
{
    return text.isEmpty() ? text : "<p style='white-space:pre'>" + text.toHtmlEscaped() + "</p>";
}

QString AsMenuText(QString text)
{
    return text.replace('&', "&&").replace('\t', ' ').replace('\n', ' ');
}

QLabel* MakeLabel(const QString& text)
{
    auto* label = new QLabel();
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* MakeBoldLabel(const QString& text)
{
    QLabel* label = MakeLabel(text);
    QFont bold = label->font();
    bold.setBold(true);
    label->setFont(bold);
    return label;
}

QLabel* MakeDimLabel()
{
    QLabel* label = MakeLabel("");
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* MakeHint(const QString& text)
{
    QLabel* label = MakeDimLabel();
    label->setText(text);
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    label->setMargin(12);
    return label;
}

QToolButton* MakeToolButton(std::string_view icon, const QString& tip, const std::function<void()>& press)
{
    auto* button = new QToolButton();
    button->setObjectName(tip);
    button->setIcon(IconOf(icon));
    button->setToolTip(AsToolTip(tip));
    button->setAccessibleName(tip);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    QObject::connect(button, &QToolButton::pressed, button, [] { FinishTyping(); });
    QObject::connect(button, &QToolButton::clicked, button, press);
    return button;
}

QLineEdit* MakeSearchBox()
{
    auto* box = new QLineEdit();
    box->setObjectName("Search");
    box->setPlaceholderText("Search");
    box->setClearButtonEnabled(true);
    box->setFocusPolicy(Qt::ClickFocus);
    box->addAction(IconOf("search"), QLineEdit::LeadingPosition);
    return box;
}

QAction* AddAction(QMenu& menu, const QString& text, const std::function<void()>& trigger, bool isEnabled)
{
    QAction* action = menu.addAction(AsMenuText(text));
    action->setObjectName(text);
    action->setEnabled(isEnabled);
    QObject::connect(action, &QAction::triggered, action, [] { FinishTyping(); });
    QObject::connect(action, &QAction::triggered, action, trigger);
    return action;
}

QMenu* MakePopupMenu(QWidget* parent)
{
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

QHBoxLayout* MakeRow(QWidget* owner, int margin, int spacing)
{
    auto* row = new QHBoxLayout(owner);
    row->setContentsMargins(margin, margin, margin, margin);
    row->setSpacing(spacing);
    return row;
}

QVBoxLayout* MakeColumn(QWidget* owner, int margin, int spacing)
{
    auto* column = new QVBoxLayout(owner);
    column->setContentsMargins(margin, margin, margin, margin);
    column->setSpacing(spacing);
    return column;
}

void Dispose(QWidget* widget)
{
    if (widget == nullptr)
        return;
    // A box that loses the focus now would write to what is no longer shown.
    for (QLineEdit* box : widget->findChildren<QLineEdit*>())
        box->setModified(false);
    widget->hide();
    widget->deleteLater();
}

void FinishTyping(bool takesEffect)
{
    // A menu that is open has the application's focus.
    for (const QWidget* window : QApplication::topLevelWidgets())
        if (auto* box = qobject_cast<QLineEdit*>(window->focusWidget());
            box != nullptr && box->isModified() && box->objectName() != "Search" && !window->isModal())
        {
            box->setModified(takesEffect);
            Q_EMIT box->editingFinished();
            box->clearFocus();
        }
}

Deferred::Deferred(const std::function<void()>& work, int milliseconds) : _work(work)
{
    _timer.setSingleShot(true);
    _timer.setInterval(milliseconds);
    QObject::connect(&_timer, &QTimer::timeout, work);
}

void Deferred::Request()
{
    if (!_timer.isActive())
        _timer.start();
}

void Deferred::Flush()
{
    if (!_timer.isActive())
        return;
    _timer.stop();
    _work();
}

int Ask(QWidget* parent, const QString& question, const QString& detail, const QStringList& buttons)
{
    QMessageBox box(QMessageBox::NoIcon, "Tenon", detail.isEmpty() ? question : question + "\n\n" + detail, {}, parent);
    box.setTextFormat(Qt::PlainText);
    QList<QAbstractButton*> added;
    for (const QString& text : buttons)
        added.append(box.addButton(text, QMessageBox::ActionRole));
    box.setDefaultButton(static_cast<QPushButton*>(added.front()));
    box.setEscapeButton(added.back());
    box.exec();
    return static_cast<int>(added.contains(box.clickedButton()) ? added.indexOf(box.clickedButton())
                                                                : added.size() - 1);
}

QString AskForName(QWidget* parent, const QString& title, const QString& suggestion)
{
    return QInputDialog::getText(parent, title, "Name", QLineEdit::Normal, suggestion).trimmed();
}

} // namespace tenon::editor
