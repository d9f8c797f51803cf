#pragma once

#include "Hierarchy.h"

#include <tenon/scene/detail/Storage.h>

namespace tenon::detail
{

class LoadReport;
struct LoadedObjects;

/// What scenes ask of the module that knows models' bones and clips.
class AnimationModule
{
public:
    /// Between Update and LateUpdate.
    virtual void Animate(WorldState& world) const = 0;
    /// Moves an object's socket to where its bone is now.
    virtual void PlaceSocket(Node node) const = 0;
    /// After a reload: a mistake that was mended and is made again is news.
    virtual void ForgetProblems(WorldState& world) const = 0;
    /// Logs why, if `node` could not hang from that bone of `parent`.
    virtual bool MayHang(Node node, Node parent, std::string_view bone) const = 0;
    /// For a scene that has yet to wake: places its sockets, and warns of names that lead nowhere.
    virtual void Inspect(WorldState& world, LoadedObjects& loaded, LoadReport& report) const = 0;

protected:
    ~AnimationModule() = default;
};

/// Null in a program without that module.
extern const AnimationModule* animationModule;

/// Those of a tree.
inline void PlaceSockets(Node root)
{
    for (Node node = root; node && animationModule != nullptr; node = NextInTree(root, node))
        if (node.Is(OnBone))
            animationModule->PlaceSocket(node);
}

} // namespace tenon::detail
