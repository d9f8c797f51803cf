#pragma once

#include "session/Session.h"

#include <QComboBox>
#include <QTreeWidget>

namespace tenon::editor
{

/// The last frames of a game, stacked by phase or by script type. The game is timed only while this is in view.
class ProfilerPanel : public QWidget
{
public:
    explicit ProfilerPanel(Session& session);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    static constexpr std::size_t MaxFrames = 300;

    /// Milliseconds by name.
    using Shares = std::map<std::string, float>;

    void Add(protocol::ProfileFrame frame);
    Shares SharesOf(const protocol::ProfileFrame& frame) const;
    QColor ColorOf(const std::string& name);
    void Refresh();
    void PaintGraph();

    std::deque<protocol::ProfileFrame> _frames;
    /// Under the mouse, counted back from the newest.
    std::optional<std::size_t> _pointed;
    std::map<std::string, QColor> _colors;
    /// Left out of the graph, so that the rest can be seen.
    std::set<std::string> _hidden;
    QComboBox* _grouping = new QComboBox();
    QLabel* _summary = MakeDimLabel();
    QTreeWidget* _table = new QTreeWidget();
    QWidget* _graph = new QWidget();
    Deferred _refreshing{[this] { Refresh(); }, 200};
};

} // namespace tenon::editor
