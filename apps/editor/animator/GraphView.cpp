#include "GraphView.h"

#include "AnimatorEdits.h"
#include "common/Theme.h"

#include <QPainter>

namespace tenon::editor
{
namespace
{

constexpr QSizeF NodeSize(150, 44);
constexpr QSizeF EndSize(100, 30);

QRectF Around(const QPointF& middle, const QSizeF& size)
{
    return {middle - QPointF(size.width(), size.height()) / 2, size};
}

void PaintArrow(QPainter& painter, const QPolygonF& line, const QColor& color)
{
    painter.setPen(QPen(color, 2));
    painter.drawPolyline(line);
    const QLineF middle(line[line.size() / 2 - 1], line[line.size() / 2]);
    if (middle.length() == 0)
        return;
    const QPointF along = (middle.p2() - middle.p1()) / middle.length();
    const QPointF across(-along.y(), along.x());
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF{middle.center() + along * 7, middle.center() - along * 6 + across * 5.5,
                                  middle.center() - along * 6 - across * 5.5});
}

} // namespace

GraphView::GraphView(ComponentForm& form) : _form(&form)
{
    setObjectName("GraphView");
    setFocusPolicy(Qt::ClickFocus);
    setMouseTracking(true);
}

void GraphView::Refresh(const protocol::InspectedObject* live)
{
    _live = live != nullptr ? *live : protocol::InspectedObject();
    _nodes.clear();
    const std::vector<Vec2> places = LayOutStates(GetAnimator());
    QRectF bounds;
    for (const Element* state : ListOf(GetAnimator(), "states"))
    {
        const std::size_t motionCount = ListOf(*state, "motions").size();
        const Vec2& place = places[_nodes.size()];
        _nodes.push_back({state->Get("name"),
                          motionCount > 0
                              ? QString("Blends %1 by ").arg(motionCount) + ToQt(state->Get("blendParameter"))
                              : ToQt(state->Get("clip")),
                          Around({place.x, place.y}, NodeSize)});
        bounds |= _nodes.back().rect;
    }
    _entry = GetAnimator().Get("entry").empty() && !_nodes.empty() ? _nodes[0].name : GetAnimator().Get("entry");
    // The file has no place for these two, so they stay to the left of the states.
    const double left = std::floor(std::min(bounds.left(), -75.0) / 100) * 100 - 110;
    _entryRect = Around({left, -40}, EndSize);
    _nodes.push_back({"", "", Around({left, 60}, EndSize)});
    LayOutArrows();
    if (_selected.index >= ListOf(GetAnimator(), _selected.list).size())
        Select({});
    if (_isFramed)
        FrameAll();
    update();
}

void GraphView::LayOutArrows()
{
    _arrows.clear();
    std::map<std::pair<const Node*, const Node*>, int> counts;
    const std::vector<const Element*> transitions = ListOf(GetAnimator(), "transitions");
    for (std::size_t index = 0; index < transitions.size(); ++index)
    {
        const Node* from = FindNode(transitions[index]->Get("from"));
        const Node* to = FindNode(transitions[index]->Get("to"));
        if (from == nullptr || to == nullptr)
            continue;
        // Each keeps to its right, so that those between two states lie side by side.
        const double shift = 7 + 12 * counts[{from, to}]++;
        const QLineF line(from->rect.center(), to->rect.center());
        const QPointF side = line.length() > 0 ? QPointF(-line.dy(), line.dx()) / line.length() * shift : QPointF();
        const QRectF loop(from->rect.center() - QPointF(20 + shift, 32 + shift), QSizeF(40 + 2 * shift, 20 + shift));
        _arrows.push_back(
            {index, from == to ? QPolygonF{loop.bottomLeft(), loop.topLeft(), loop.topRight(), loop.bottomRight()}
                               : QPolygonF{line.p1() + side, line.p2() + side}});
    }
}

void GraphView::FrameAll()
{
    // With room for the first states.
    QRectF bounds = _entryRect | (_nodes.size() < 3 ? Around({100, 0}, NodeSize) : _entryRect);
    for (const Node& node : _nodes)
        bounds |= node.rect;
    bounds.adjust(-24, -40, 24, 40);
    _zoom = std::clamp(std::min(width() / bounds.width(), height() / bounds.height()), 0.2, 1.0);
    _pan = QRectF(rect()).center() - bounds.center() * _zoom;
    _isFramed = true;
    update();
}

void GraphView::resizeEvent(QResizeEvent* /*event*/)
{
    if (_isFramed)
        FrameAll();
}

const GraphView::Node* GraphView::FindNode(const std::string& name) const
{
    const auto found = std::ranges::find(_nodes, name, &Node::name);
    return found != _nodes.end() ? &*found : nullptr;
}

QRectF GraphView::RectOf(const std::string& state) const
{
    return FindNode(state) != nullptr ? GetView().mapRect(FindNode(state)->rect) : QRectF();
}

void GraphView::PaintNode(QPainter& painter, const Node& node) const
{
    const bool isAny = &node == &_nodes.back();
    const bool isLive = !isAny && (node.name == _live.state || node.name == _live.nextState);
    const bool isSelected = _selected == Part{"states", static_cast<std::size_t>(&node - _nodes.data())};
    painter.setPen(QPen(isSelected ? theme::Accent
                        : isLive   ? QColor(0x8f, 0xe8, 0x8a)
                                   : theme::Line,
                        isSelected || isLive ? 2 : 1));
    painter.setBrush(isAny                 ? QColor(0x2a, 0x6b, 0x6b)
                     : isLive              ? QColor(0x2c, 0x5e, 0x38)
                     : node.name == _entry ? QColor(0x8a, 0x55, 0x1c)
                                           : theme::Raised.lighter(115));
    painter.drawRoundedRect(node.rect, 7, 7);
    if (isLive && node.name == _live.state)
        painter.fillRect(QRectF(node.rect.bottomLeft() + QPointF(8, -6),
                                QSizeF((node.rect.width() - 16) * std::clamp(_live.progress, 0.0f, 1.0f), 3)),
                         QColor(0x8f, 0xe8, 0x8a));
    const auto write = [&](const QString& text, double shift, const QColor& color)
    {
        painter.setPen(color);
        painter.drawText(node.rect.translated(0, shift), Qt::AlignCenter,
                         fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(node.rect.width()) - 12));
    };
    const bool hasDetail = !node.detail.isEmpty() && node.detail != ToQt(node.name);
    write(isAny ? "Any State" : ToQt(node.name), hasDetail ? -9 : 0, Qt::white);
    if (hasDetail)
        write(node.detail, 7, QColor(255, 255, 255, 150));
}

void GraphView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::Field);
    const double cell = 40 * _zoom;
    for (double x = std::fmod(_pan.x(), cell); x < width(); x += cell)
        painter.fillRect(QRectF(x, 0, 1, height()), theme::Panel);
    for (double y = std::fmod(_pan.y(), cell); y < height(); y += cell)
        painter.fillRect(QRectF(0, y, width(), 1), theme::Panel);
    painter.setPen(theme::Dim);
    painter.drawText(rect().adjusted(10, 0, 0, -8), Qt::AlignBottom,
                     _linking ? "Click the state that it leads to."
                              : "Right-click to add a state, or a transition from one.");

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(GetView());
    if (const Node* entry = FindNode(_entry); entry != nullptr && !_entry.empty())
        PaintArrow(painter, {_entryRect.center(), entry->rect.center()}, QColor(0xd0, 0x8a, 0x3a));
    for (const Arrow& arrow : _arrows)
        PaintArrow(painter, arrow.line,
                   _selected == Part{"transitions", arrow.transition} ? theme::Accent : theme::Text.darker(120));
    if (const Node* from = _linking ? FindNode(*_linking) : nullptr)
        PaintArrow(painter, {from->rect.center(), ToGraph(_mouse)}, theme::Accent);
    painter.setPen(theme::Line);
    painter.setBrush(QColor(0x2f, 0x6b, 0x35));
    painter.drawRoundedRect(_entryRect, 7, 7);
    painter.setPen(Qt::white);
    painter.drawText(_entryRect, Qt::AlignCenter, "Entry");
    for (const Node& node : _nodes)
        PaintNode(painter, node);
}

} // namespace tenon::editor
