#pragma once

#include "inspector/ComponentForm.h"

#include <QWidget>

namespace tenon::editor
{

/// An Animator's states as nodes, and its transitions as arrows.
class GraphView : public QWidget
{
public:
    /// An item of the list "states" or "transitions"; with no list, nothing.
    struct Part
    {
        std::string list;
        std::size_t index = 0;

        bool operator==(const Part&) const = default;
    };

    /// It reads and edits the form's first element.
    explicit GraphView(ComponentForm& form);

    /// After the form has changed. `live` is null outside Play.
    void Refresh(const protocol::InspectedObject* live);
    void FrameAll();
    void DeleteSelected();
    const Part& GetSelected() const { return _selected; }
    /// In the widget. Any State has no name.
    QRectF RectOf(const std::string& state) const;

    Signal<> selectionChanged;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Node
    {
        std::string name;
        QString detail;
        QRectF rect;
    };

    struct Arrow
    {
        std::size_t transition;
        QPolygonF line;
    };

    const Element& GetAnimator() const { return _form->elements.at(0); }
    QTransform GetView() const { return QTransform::fromTranslate(_pan.x(), _pan.y()).scale(_zoom, _zoom); }
    QPointF ToGraph(const QPointF& point) const { return GetView().inverted().map(point); }
    const Node* FindNode(const std::string& name) const;
    const Node* NodeAt(const QPointF& point) const;
    Part PartAt(const QPointF& point) const;
    void LayOutArrows();
    void PaintNode(QPainter& painter, const Node& node) const;

    void Select(const Part& part);
    /// Every state gets its place written, if they had none.
    void Edit(const char* label, FunctionRef<void(Element&)> change, Gesture gesture = Gesture::None);
    void AddState(const std::string& clip, const QPointF& place);
    void AddTransition(const std::string& from, const std::string& to);

    ComponentForm* _form;
    /// The states in order, and then Any State.
    std::vector<Node> _nodes;
    QRectF _entryRect;
    std::string _entry;
    std::vector<Arrow> _arrows;
    protocol::InspectedObject _live;
    Part _selected;
    QPointF _pan;
    double _zoom = 1;
    bool _isFramed = true;
    QPointF _mouse;
    /// From the middle of the state that is being dragged to the mouse.
    std::optional<QPointF> _grip;
    Gesture _gesture = Gesture::None;
    /// The state from which a new transition follows the mouse.
    std::optional<std::string> _linking;
};

} // namespace tenon::editor
