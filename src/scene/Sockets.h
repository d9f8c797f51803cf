#pragma once

#include <tenon/scene/detail/Storage.h>

#include <unordered_map>

namespace tenon::detail
{

/// How an object hangs from a bone of its parent's model.
struct Socket
{
    /// From the bone to the parent. The identity while the bone is not found.
    Matrix3x4 matrix;
    std::string bone;
    /// Where among the model's nodes the bone was last found.
    std::uint32_t hint = 0;
    /// Whether it was last looked for in vain.
    bool isLost = false;
};

/// A world's sockets: one for each object that is OnBone. The animation module moves them.
class Sockets
{
public:
    /// The object must be OnBone.
    static Socket& Of(Node node);
    /// Empty unless the object is OnBone.
    static const std::string& BoneOf(Node node);
    /// An empty name takes it off. Its local pose stays as it is, so it may move.
    static void SetBone(Node node, std::string_view bone);
    static void Move(Node node, Socket& socket, const Matrix3x4& matrix);

    bool IsEmpty() const { return _bySlot.empty(); }

    template <class Visit>
    void ForEach(Visit visit)
    {
        for (auto& [slot, socket] : _bySlot)
            visit(Node::At(slot), socket);
    }

private:
    std::unordered_map<Slot, Socket> _bySlot;
};

} // namespace tenon::detail
