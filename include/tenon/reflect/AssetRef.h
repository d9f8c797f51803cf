#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace tenon
{

class Material;
class Mesh;
class Model;

namespace detail
{

template <class Asset>
inline constexpr std::string_view AssetKindName = "asset";
template <>
inline constexpr std::string_view AssetKindName<Material> = "material";
template <>
inline constexpr std::string_view AssetKindName<Mesh> = "mesh";
template <>
inline constexpr std::string_view AssetKindName<Model> = "model";

} // namespace detail

/// Names an asset by its path in the project, or by a built-in name such as "Cube". Empty means none.
template <class Asset>
class AssetRef
{
public:
    AssetRef() = default;
    AssetRef(std::string path) : _path(std::move(path)) {}
    AssetRef(const char* path) : _path(path) {}

    const std::string& GetPath() const { return _path; }
    bool IsEmpty() const { return _path.empty(); }
    bool operator==(const AssetRef&) const = default;

private:
    std::string _path;
};

} // namespace tenon
