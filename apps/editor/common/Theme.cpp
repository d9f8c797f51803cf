#include "Theme.h"

#include "Icons.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace tenon::editor::theme
{
namespace
{

constexpr const char* StyleSheet = R"(
QMainWindow, QMenuBar, QToolBar, QStatusBar { background: @frame; border: none; }
QMainWindow::separator { background: @frame; width: 4px; height: 4px; }
QMainWindow::separator:hover, QSplitter::handle:hover { background: @selection; }
QSplitter::handle { background: @frame; }
QMenuBar::item { padding: 4px 9px; background: transparent; }
QMenuBar::item:selected { background: @raised; border-radius: 3px; }
QMenu { background: @panel; border: 1px solid @line; padding: 4px; }
QMenu::item { padding: 4px 22px 4px 12px; border-radius: 3px; }
QMenu::item:selected { background: @selection; }
QMenu::item:disabled { color: @dim; }
QMenu::separator { height: 1px; background: @line; margin: 4px 6px; }
QToolBar { spacing: 2px; padding: 3px 6px; }
QToolBar::separator { background: @line; width: 1px; margin: 4px 6px; }
QToolButton { background: transparent; border: none; border-radius: 4px; padding: 3px; }
QToolBar QToolButton { padding: 5px; }
QToolButton:hover { background: @line; }
QToolButton:checked, QToolButton:pressed { background: @selection; }
QToolButton::menu-indicator { image: none; }
QPushButton { background: @raised; border: 1px solid @line; border-radius: 4px; padding: 4px 14px; }
QPushButton:hover { background: @line; }
QPushButton:default, QPushButton:pressed { background: @selection; border-color: @accent; }
QLineEdit, QPlainTextEdit { background: @field; border: 1px solid @raised; border-radius: 3px; padding: 1px 2px;
    selection-background-color: @selection; }
QLineEdit:hover { border-color: @line; }
QLineEdit:focus, QPlainTextEdit:focus { border-color: @accent; }
QAbstractItemView { background: @panel; border: none; outline: none; }
QHeaderView::section { background: @panel; color: @dim; border: none; padding: 3px 6px; }
QTabBar { background: @frame; qproperty-drawBase: 0; }
QTabBar::tab { background: @frame; color: @dim; padding: 5px 14px; border-top: 2px solid @frame; }
QTabBar::tab:hover { color: @text; }
QTabBar::tab:selected { background: @panel; color: @text; border-top-color: @accent; }
QScrollArea { border: none; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 11px; }
QScrollBar:horizontal { height: 11px; }
QScrollBar::handle { background: @line; border-radius: 3px; margin: 2px; min-height: 28px; min-width: 7px; }
QScrollBar::handle:hover { background: @dim; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
QToolTip { background: @frame; color: @text; border: 1px solid @line; padding: 3px; }
)";

/// Fusion, whose check boxes can hardly be seen on a dark ground.
class Style : public QProxyStyle
{
public:
    Style() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        if (element == PE_FrameFocusRect)
            return;
        if (element != PE_IndicatorCheckBox)
            return QProxyStyle::drawPrimitive(element, option, painter, widget);
        const bool isOn = option->state.testFlag(State_On);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option->state.testFlag(State_HasFocus) ? Text : isOn ? Accent : Dim.darker(130));
        painter->setBrush(isOn ? Selection : Field);
        painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        if (isOn || option->state.testFlag(State_NoChange))
            IconOf(isOn ? "check" : "minus").paint(painter, option->rect);
        painter->restore();
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override
    {
        const bool isOff = hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText ||
                           hint == SH_ItemView_ActivateItemOnSingleClick;
        return isOff ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

} // namespace

void Apply()
{
    QApplication::setStyle(new Style());
    QPalette palette(Raised, Panel);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText})
    {
        palette.setColor(role, Text);
        palette.setColor(QPalette::Disabled, role, Dim);
    }
    palette.setColor(QPalette::Base, Field);
    palette.setColor(QPalette::AlternateBase, Panel);
    palette.setColor(QPalette::PlaceholderText, Dim);
    palette.setColor(QPalette::Highlight, Selection);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, Accent);
    QApplication::setPalette(palette);

    QString sheet = StyleSheet;
    for (const auto& [name, color] : {std::pair{"@frame", Frame},
                                      {"@panel", Panel},
                                      {"@field", Field},
                                      {"@raised", Raised},
                                      {"@line", Line},
                                      {"@text", Text},
                                      {"@dim", Dim},
                                      {"@accent", Accent},
                                      {"@selection", Selection}})
        sheet.replace(name, color.name());
    qApp->setStyleSheet(sheet);
    QApplication::setWindowIcon(IconOf("logo"));
}

} // namespace tenon::editor::theme
