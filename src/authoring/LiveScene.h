#pragma once

#include "Workspace.h"

namespace tenon::editor
{

/// A game that is playing in a host, as far as the host has told of it. Changes to fields and attributes can be undone.
class LiveScene final : public SceneSource
{
public:
    using Sender = std::function<void(const protocol::ToHost&)>;

    LiveScene(const TypeCatalog& types, Sender send) : _types(&types), _send(std::move(send)) {}

    void Receive(protocol::LiveOutline outline);
    void Receive(const protocol::Inspected& inspected);
    void Receive(const protocol::Copied& copied);
    void Receive(const protocol::Duplicated& duplicated);
    /// Whether the host has listed its objects yet.
    bool HasBegun() const { return _hasBegun; }
    /// Null unless it is selected.
    const protocol::InspectedObject* FindInspected(ObjectId object) const;

    void Do(std::string label, FunctionRef<void()> edit, Gesture gesture);
    void Undo() { Travel(_undoable, _redoable); }
    void Redo() { Travel(_redoable, _undoable); }
    void Cancel(Gesture gesture);
    std::string GetUndoLabel() const { return _undoable.empty() ? "" : _undoable.back().label; }
    std::string GetRedoLabel() const { return _redoable.empty() ? "" : _redoable.back().label; }

    const TypeCatalog& GetTypes() const override { return *_types; }
    const Outline& GetOutline() override { return _outline; }
    ObjectSummary Summarize(std::uint32_t object) override;
    std::optional<ObjectState> Describe(ObjectId object) override;

    void SetAttribute(ObjectId object, const std::string& name, const std::string& value) override;
    void SetFields(const ComponentKey& component, Element fields) override;
    void AddComponent(ObjectId object, Element component) override;
    void RemoveComponent(const ComponentKey& component) override;
    void Add(Element scene, ObjectId parent, ObjectId before) override;
    void Remove(Objects objects) override;
    void Move(Objects objects, ObjectId parent, ObjectId before) override;
    void Copy(Objects objects, std::function<void(std::string)> receive) override;
    void Duplicate(Objects objects, std::function<void(std::vector<ObjectId>)> receive) override;

private:
    struct Step
    {
        std::string label;
        Gesture gesture = Gesture::None;
        /// What to send to cross the step, and what to send to cross it back.
        std::vector<protocol::ToHost> there{};
        std::vector<protocol::ToHost> back{};
    };

    void Travel(std::vector<Step>& from, std::vector<Step>& to);

    const TypeCatalog* _types;
    Sender _send;
    std::vector<protocol::LiveObject> _objects;
    Outline _outline;
    bool _hasBegun = false;
    std::vector<protocol::InspectedObject> _inspected;
    std::map<ObjectId, ObjectState> _states;
    std::function<void(std::string)> _receiveCopy;
    std::function<void(std::vector<ObjectId>)> _receiveDuplicates;
    Step _pending;
    std::vector<Step> _undoable;
    std::vector<Step> _redoable;
};

} // namespace tenon::editor
