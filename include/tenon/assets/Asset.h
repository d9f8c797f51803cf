#pragma once

#include <tenon/reflect/AssetRef.h>
#include <tenon/scene/Object.h>

namespace tenon
{

namespace detail
{
struct AssetAccess;
} // namespace detail

/// What many objects can share, such as a mesh. One from a file lasts as long as its World, and a change to it shows
/// on all its users there but never reaches the file. One from `Create` or `Clone` lasts as long as an AssetRef to it.
/// Those two return an empty AssetRef if they refuse. A parallel script can neither make one nor change one.
class Asset : public Object
{
public:
    /// Whether it stands in for a file that is missing or cannot be read.
    bool IsPlaceholder() const { return _isPlaceholder; }

protected:
    Asset() = default;

private:
    friend struct detail::AssetAccess;

    ObjectId ReadObjectId() const final { return _id; }
    const std::string& ReadObjectName() const final { return _name; }

    std::string _name;
    ObjectId _id = ObjectId::None;
    bool _isPlaceholder = false;
};

} // namespace tenon
