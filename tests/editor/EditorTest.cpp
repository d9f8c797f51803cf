#include "EditorTest.h"

#include "hierarchy/HierarchyView.h"
#include "views/SceneView.h"

#include <QAbstractButton>
#include <QDropEvent>
#include <QSettings>

namespace tenon::test
{

EditorTest::EditorTest()
{
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, FromPath(folder / "settings"));
    PrepareApplication();
}

EditorTest::~EditorTest()
{
    window.reset();
}

void EditorTest::WriteProject(const std::string& objects) const
{
    folder.Write(root / "project.xml", R"(<Project version="1"/>)");
    folder.Write(root / "scenes/main.xml", R"(<Scene version="1">)" + objects + "</Scene>");
    create_directory(root / "assets");
}

void EditorTest::WriteScript(const std::string& name, const std::string& code) const
{
    folder.Write(root / "scripts" / name, "#include <tenon/Tenon.h>\nusing namespace tenon;\n" + code + '\n');
}

void EditorTest::Launch()
{
    window.emplace(root);
    window->show();
    window->activateWindow();
    Await("the scripts", [this] { return !GetSession().IsCompiling(); });
    Await("the scene to be sent", [this] { return GetSession().GetHosts().HasScripts() || !ReadNotices().empty(); });
    Settle();
}

void EditorTest::Await(const std::string& what, const std::function<bool()>& holds)
{
    if (!QTest::qWaitFor(holds, 150'000))
        throw std::runtime_error("waited in vain for " + what);
}

void EditorTest::Settle()
{
    static std::uint32_t request = 0;
    QTest::qWait(30);
    QObject listener;
    bool isAnswered = false;
    GetSession().GetHosts().received.Connect(&listener,
                                             [&](const protocol::FromHost& message)
                                             {
                                                 const auto* pong = std::get_if<protocol::Pong>(&message);
                                                 isAnswered =
                                                     isAnswered || (pong != nullptr && pong->request == request);
                                             });
    GetSession().noticed.Connect(&listener,
                                 [&](const Notice& notice) { isAnswered = isAnswered || !notice.text.empty(); });
    GetSession().GetHosts().Send(protocol::Ping{++request});
    Await("the host", [&] { return isAnswered; });
    QTest::qWait(1);
}

void EditorTest::AwaitLog(const std::string& text)
{
    const auto hasIt = [&](const protocol::LogLine& line) { return line.text.find(text) != std::string::npos; };
    Await(text, [&] { return std::ranges::any_of(GetSession().GetLog().GetLines(), hasIt); });
}

std::string EditorTest::ReadNotices() const
{
    std::string text;
    for (const QLabel* label : window->findChildren<QLabel*>())
        if (label->objectName().endsWith(" notice") && label->isVisible())
            text += label->text().toStdString() + '\n';
    return text;
}

QWidget* EditorTest::FindWidget(const QString& name, const QWidget* parent)
{
    QWidget* found = nullptr;
    const auto find = [&]
    {
        for (QWidget* widget : QApplication::allWidgets())
            if (widget->objectName() == name && widget->isVisible() &&
                (parent == nullptr || parent->isAncestorOf(widget)))
                found = widget;
        return found != nullptr;
    };
    QTest::qWait(1);
    Await(name.toStdString(), find);
    return found;
}

void EditorTest::Click(const QString& name, const QWidget* parent)
{
    QWidget* widget = Find(name, parent);
    QTest::mouseClick(widget, Qt::LeftButton, {}, {7, widget->height() / 2});
}

void EditorTest::Type(QWidget* box, const QString& text)
{
    box->setFocus();
    QTest::keySequence(box, QKeySequence::SelectAll);
    // As an input method sends it, which is how Korean is typed.
    QInputMethodEvent typing;
    typing.setCommitString(text);
    QApplication::sendEvent(box, &typing);
    QTest::keyClick(box, Qt::Key_Return);
    QTest::qWait(1);
}

void EditorTest::Drag(QWidget* widget, const QPointF& from, const QPointF& to, Qt::KeyboardModifiers modifiers)
{
    QTest::mousePress(widget, Qt::LeftButton, modifiers, from.toPoint());
    for (int step = 1; step <= 5; ++step)
    {
        const QPointF point = from + (to - from) * step / 5;
        QMouseEvent move(QEvent::MouseMove, point, widget->mapToGlobal(point), Qt::NoButton, Qt::LeftButton, modifiers);
        QApplication::sendEvent(widget, &move);
        QTest::qWait(1);
    }
    QTest::mouseRelease(widget, Qt::LeftButton, modifiers, to.toPoint());
}

void EditorTest::Drop(QWidget* widget, const QPoint& point, const Dragged& dragged)
{
    const std::unique_ptr<QMimeData> data = dragged.ToMimeData();
    QDragEnterEvent enter(point, Qt::CopyAction, data.get(), Qt::LeftButton, {});
    QDropEvent drop(point, Qt::CopyAction, data.get(), Qt::LeftButton, {});
    QApplication::sendEvent(widget, &enter);
    EXPECT_TRUE(enter.isAccepted());
    QApplication::sendEvent(widget, &drop);
}

void EditorTest::OpenMenu(QWidget* widget, const QPoint& point)
{
    QContextMenuEvent event(QContextMenuEvent::Mouse, point, widget->mapToGlobal(point));
    QApplication::sendEvent(widget, &event);
}

void EditorTest::Choose(const QStringList& path)
{
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    for (const QString& text : path)
    {
        const QList<QAction*> actions = menu != nullptr ? menu->actions() : QList<QAction*>();
        const auto action = std::ranges::find(actions, text, &QAction::text);
        if (action == actions.end())
            throw std::runtime_error("no open menu has " + text.toStdString());
        menu->setActiveAction(*action);
        QTest::keyClick(menu, (*action)->menu() != nullptr ? Qt::Key_Right : Qt::Key_Return);
        menu = (*action)->menu();
    }
    QTest::qWait(1);
}

void EditorTest::Pick(const QString& search)
{
    Type(Find("Search", Find("Picker")), search);
}

void EditorTest::Press(const QString& keys)
{
    window->activateWindow();
    Await("the window's focus", [this] { return window->isActiveWindow(); });
    QTest::keySequence(window->focusWidget() != nullptr ? window->focusWidget() : &*window, keys);
    QTest::qWait(1);
}

void EditorTest::Expect(const std::function<void(QWidget&)>& answer)
{
    auto* timer = new QTimer(&_application);
    QObject::connect(timer, &QTimer::timeout,
                     [timer, answer]
                     {
                         if (QApplication::activeModalWidget() == nullptr)
                             return;
                         timer->stop();
                         answer(*QApplication::activeModalWidget());
                     });
    timer->start(10);
}

void EditorTest::ExpectQuestion(const QString& button)
{
    Expect(
        [button](QWidget& dialog)
        {
            const QList<QAbstractButton*> buttons = dialog.findChildren<QAbstractButton*>();
            const auto found = std::ranges::find(buttons, button, &QAbstractButton::text);
            ASSERT_NE(found, buttons.end());
            QTest::mouseClick(*found, Qt::LeftButton);
        });
}

ObjectId EditorTest::IdOf(const std::string& name)
{
    SceneSource& scene = GetSession().GetScene();
    for (const std::uint32_t object : scene.GetOutline().TreeOf(NoObject))
        if (scene.Summarize(object).name == name)
            return scene.GetOutline().IdOf(object);
    return ObjectId::None;
}

QPoint EditorTest::RowOf(const std::string& name)
{
    const QRect row = Find<HierarchyView>("HierarchyView")->RectOf(IdOf(name));
    if (row.isEmpty())
        throw std::runtime_error("the Hierarchy does not list " + name);
    return row.center();
}

QWidget* EditorTest::GetRows() const
{
    return Find<HierarchyView>("HierarchyView")->viewport();
}

void EditorTest::Select(const std::string& name, Qt::KeyboardModifiers modifiers)
{
    GetRows()->parentWidget()->setFocus();
    QTest::mouseClick(GetRows(), Qt::LeftButton, modifiers, RowOf(name));
    QTest::qWait(1);
}

float EditorTest::NumberIn(const QString& leaf)
{
    return Find<QLineEdit>(leaf)->text().toFloat();
}

} // namespace tenon::test
