// EditorWindow's docks.

#include "EditorWindow.h"

#include "animator/AnimatorPanel.h"
#include "common/Theme.h"
#include "hierarchy/HierarchyView.h"
#include "inspector/InspectorPanel.h"
#include "panels/ConflictPanel.h"
#include "panels/ConsolePanel.h"
#include "panels/ProfilerPanel.h"
#include "panels/ProjectPanel.h"
#include "views/GameView.h"
#include "views/SceneView.h"

#include <QSizeGrip>

namespace tenon::editor
{
namespace
{

/// Looks like a tab, for a dock that shares its place with no other.
QWidget* MakeTitleBar(const QString& name)
{
    auto* bar = new QWidget();
    bar->setObjectName("TitleBar");
    QLabel* tab = MakeLabel(name);
    tab->setStyleSheet(QString("background: %1; padding: 5px 11px; border-top: 2px solid %2")
                           .arg(theme::Panel.name(), theme::Line.name()));
    QHBoxLayout* row = MakeRow(bar);
    row->addWidget(tab);
    row->addStretch();
    row->addWidget(MakeToolButton("close", "Close Panel", [bar] { bar->parentWidget()->close(); }));
    return bar;
}

/// Stays in its parent's bottom right corner, because a floating dock has no frame to resize it by.
class CornerGrip : public QSizeGrip
{
public:
    explicit CornerGrip(QWidget* parent) : QSizeGrip(parent) { parent->installEventFilter(this); }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (watched == parent() && event->type() == QEvent::Resize)
            setGeometry(parentWidget()->width() - 16, parentWidget()->height() - 16, 16, 16);
        return QSizeGrip::eventFilter(watched, event);
    }
};

} // namespace

QMenu* EditorWindow::createPopupMenu()
{
    auto* menu = new QMenu("Show Panels", this);
    for (const auto& [name, dock] : _docks)
        menu->addAction(dock->toggleViewAction());
    return menu;
}

QDockWidget* EditorWindow::AddDock(const QString& name, QWidget* contents)
{
    auto* dock = new QDockWidget(name, this);
    dock->setObjectName(name);
    contents->setAutoFillBackground(true);
    dock->setWidget(contents);
    dock->setTitleBarWidget(MakeTitleBar(name));
    new CornerGrip(dock);
    connect(dock, &QDockWidget::dockLocationChanged, this, [this] { _titleBars.Request(); });
    connect(dock, &QDockWidget::visibilityChanged, this, [this] { _titleBars.Request(); });
    connect(dock, &QDockWidget::topLevelChanged, this,
            [this, dock](bool isFloating)
            {
                if (isFloating)
                    dock->resize(dock->size().expandedTo({480, 360}));
                _titleBars.Request();
            });
    return _docks[name] = dock;
}

void EditorWindow::UpdateTitleBars()
{
    for (const auto& [name, dock] : _docks)
    {
        const bool hasTab =
            std::ranges::any_of(tabifiedDockWidgets(dock), [](const QDockWidget* other) { return !other->isHidden(); });
        dock->titleBarWidget()->findChild<QLabel*>()->setVisible(!hasTab);
        dock->titleBarWidget()->findChild<QToolButton*>()->setVisible(dock->isFloating());
        auto* grip = dock->findChild<QSizeGrip*>(QString(), Qt::FindDirectChildrenOnly);
        grip->setVisible(dock->isFloating());
    }
    _sceneView->Configure();
    _gameView->Configure();
}

void EditorWindow::AddPanels()
{
    setDockOptions(AllowNestedDocks | AllowTabbedDocks | GroupedDragging);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    const auto open = [this](const std::filesystem::path& file) { Open(file); };
    AddDock("Hierarchy", MakeHierarchyPanel());
    AddDock("Scene", _sceneView = new SceneView(_session));
    AddDock("Game", MakeGamePanel());
    AddDock("Animator", _animator = new AnimatorPanel(_session));
    AddDock("Inspector", new InspectorPanel(_session, open));
    AddDock("Project", _project = new ProjectPanel(_session, open));
    AddDock("Console", new ConsolePanel(_session));
    AddDock("Conflicts", new ConflictPanel(_session, [this] { Raise("Conflicts"); }));
    connect(AddDock("Profiler", new ProfilerPanel(_session)), &QDockWidget::visibilityChanged, this,
            [this](bool isInView) { _session.GetHosts().SetProfiling(isInView); });
}

QWidget* EditorWindow::MakeHierarchyPanel()
{
    _hierarchy = new HierarchyView(_session);
    _hierarchy->menuWanted.Connect(this, [this](ObjectId object, QPoint place) { ShowObjectMenu(object, place); });
    QLineEdit* search = MakeSearchBox();
    search->setToolTip("By name, or by first component with t:Light");
    connect(search, &QLineEdit::textChanged, this, [this](const QString& text) { _hierarchy->SetSearch(text); });
    const auto create = [this]
    {
        QMenu* menu = MakePopupMenu(this);
        FillCreateMenu(*menu, _session, ObjectId::None);
        menu->popup(_hierarchy->mapToGlobal(QPoint()));
    };
    QHBoxLayout* bar = MakeRow(nullptr, 4);
    bar->addWidget(MakeToolButton("plus", "Create Object", create));
    bar->addWidget(search);
    auto* panel = new QWidget();
    QVBoxLayout* column = MakeColumn(panel);
    column->addLayout(bar);
    column->addWidget(_hierarchy);
    return panel;
}

QWidget* EditorWindow::MakeGamePanel()
{
    _gameView = new GameView(_session);
    auto* shape = new QComboBox();
    shape->setFocusPolicy(Qt::NoFocus);
    shape->addItem("Fill the panel", 0.0);
    for (const auto& [across, down] : {std::pair{16, 9}, {16, 10}, {4, 3}, {21, 9}, {9, 16}})
        shape->addItem(QString("%1:%2").arg(across).arg(down), static_cast<double>(across) / down);
    connect(shape, &QComboBox::currentIndexChanged, this,
            [this, shape] { _gameView->SetAspect(shape->currentData().toDouble()); });
    QHBoxLayout* bar = MakeRow(nullptr, 3);
    bar->addWidget(shape, 0, Qt::AlignLeft);
    auto* panel = new QWidget();
    QVBoxLayout* column = MakeColumn(panel);
    column->addLayout(bar);
    column->addWidget(_gameView, 1);
    return panel;
}

void EditorWindow::ArrangeDocks()
{
    for (const auto& [name, dock] : _docks)
    {
        dock->setFloating(false);
        removeDockWidget(dock);
    }
    addDockWidget(Qt::LeftDockWidgetArea, _docks.at("Hierarchy"));
    splitDockWidget(_docks.at("Hierarchy"), _docks.at("Inspector"), Qt::Horizontal);
    splitDockWidget(_docks.at("Hierarchy"), _docks.at("Project"), Qt::Vertical);
    splitDockWidget(_docks.at("Hierarchy"), _docks.at("Scene"), Qt::Horizontal);
    for (const auto& [first, next] : {std::pair{"Scene", "Game"},
                                      {"Game", "Animator"},
                                      {"Project", "Console"},
                                      {"Console", "Profiler"},
                                      {"Profiler", "Conflicts"}})
        tabifyDockWidget(_docks.at(first), _docks.at(next));
    for (const auto& [name, dock] : _docks)
        dock->setVisible(name != "Conflicts");
    Raise("Scene");
    Raise("Project");
    resizeDocks({_docks.at("Hierarchy"), _docks.at("Scene"), _docks.at("Inspector")}, {240, width() - 640, 390},
                Qt::Horizontal);
    resizeDocks({_docks.at("Scene"), _docks.at("Project")}, {height() - 380, 280}, Qt::Vertical);
}

void EditorWindow::Raise(const QString& dock)
{
    _docks.at(dock)->show();
    _docks.at(dock)->raise();
}

} // namespace tenon::editor
