#include "NoticeBar.h"

#include "common/Icons.h"
#include "common/Widgets.h"

#include <QPushButton>

namespace tenon::editor
{

NoticeBar::NoticeBar()
{
    setObjectName("Notices");
    setMovable(false);
    auto* strips = new QWidget();
    strips->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    _column = MakeColumn(strips, 0, 3);
    addWidget(strips);
    hide();
}

void NoticeBar::Show(const Notice& notice)
{
    if (const auto old = _strips.extract(notice.subject))
        Dispose(old.mapped());
    if (!notice.text.empty())
    {
        auto* strip = new QFrame();
        strip->setObjectName("Notice");
        strip->setStyleSheet(QString("#Notice { background: %1; border-radius: 4px; }")
                                 .arg(notice.level == LogLevel::Error     ? "#4a2629"
                                      : notice.level == LogLevel::Warning ? "#483c1f"
                                                                          : "#23374f"));
        QLabel* icon = MakeLabel("");
        icon->setPixmap(IconOf(notice.level).pixmap(16));
        QLabel* text = MakeLabel(ToQt(notice.text).section('\n', 0, 0));
        text->setObjectName(ToQt(notice.subject) + " notice");
        text->setToolTip(AsToolTip(ToQt(notice.text)));
        text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QHBoxLayout* row = MakeRow(strip, 3, 8);
        row->addSpacing(5);
        row->addWidget(icon);
        row->addWidget(text, 1);
        for (const auto& [label, act] : notice.actions)
        {
            auto* button = new QPushButton(label);
            button->setObjectName(label);
            connect(button, &QPushButton::clicked, this, act);
            row->addWidget(button);
        }
        row->addWidget(MakeToolButton("close", "Close", [this, subject = notice.subject] { Show({subject}); }));
        _column->addWidget(_strips[notice.subject] = strip);
    }
    setVisible(!_strips.empty());
}

} // namespace tenon::editor
