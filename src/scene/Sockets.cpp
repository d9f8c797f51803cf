#include "Sockets.h"

#include "WorldState.h"

namespace tenon::detail
{

Socket& Sockets::Of(Node node)
{
    return node.GetWorld().sockets._bySlot.at(node.GetSlot());
}

const std::string& Sockets::BoneOf(Node node)
{
    static const std::string none;
    return node.Is(OnBone) ? Of(node).bone : none;
}

void Sockets::SetBone(Node node, std::string_view bone)
{
    auto& sockets = node.GetWorld().sockets._bySlot;
    Touch(node);
    if (bone.empty())
    {
        node.Clear(OnBone);
        sockets.erase(node.GetSlot());
        return;
    }
    sockets[node.GetSlot()] = {{}, std::string(bone)};
    node.Set(OnBone);
}

void Sockets::Move(Node node, Socket& socket, const Matrix3x4& matrix)
{
    if (std::exchange(socket.matrix, matrix) != matrix)
        Touch(node);
}

} // namespace tenon::detail
