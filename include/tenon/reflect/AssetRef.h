#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace tenon
{

class Asset;
class AudioClip;
class Component;
class Font;
class Heightmap;
class Material;
class Mesh;
class Model;
class Shader;
class Texture;

namespace detail
{

enum class AssetKind : std::uint8_t
{
    /// A file that the engine does not load.
    Other,
    Mesh,
    Material,
    Model,
    Texture,
    Heightmap,
    Shader,
    AudioClip,
    Font
};

inline constexpr std::array<std::string_view, 9> AssetKindNames{"asset",     "mesh",   "material", "model", "texture",
                                                                "heightmap", "shader", "sound",    "font"};

constexpr std::string_view NameOf(AssetKind kind)
{
    return AssetKindNames[static_cast<std::size_t>(kind)];
}

template <class T>
inline constexpr AssetKind AssetKindOf = AssetKind::Other;
template <>
inline constexpr AssetKind AssetKindOf<Mesh> = AssetKind::Mesh;
template <>
inline constexpr AssetKind AssetKindOf<Material> = AssetKind::Material;
template <>
inline constexpr AssetKind AssetKindOf<Model> = AssetKind::Model;
template <>
inline constexpr AssetKind AssetKindOf<Texture> = AssetKind::Texture;
template <>
inline constexpr AssetKind AssetKindOf<Heightmap> = AssetKind::Heightmap;
template <>
inline constexpr AssetKind AssetKindOf<Shader> = AssetKind::Shader;
template <>
inline constexpr AssetKind AssetKindOf<AudioClip> = AssetKind::AudioClip;
template <>
inline constexpr AssetKind AssetKindOf<Font> = AssetKind::Font;

/// One for each path in the process, kept for good; and one for each asset made at run time, which is counted.
struct AssetEntry
{
    std::string path;
    /// Paths are numbered from 0, with no gaps.
    std::size_t number = 0;
    Asset* made = nullptr;
};

/// All that an AssetRef holds, whatever its kind.
class AssetHandle
{
public:
    AssetHandle() = default;
    explicit AssetHandle(std::string_view path);
    explicit AssetHandle(std::shared_ptr<Asset> made);

    AssetHandle(const AssetHandle& other) : _entry(other._entry)
    {
        if (GetMade() != nullptr)
            Retain();
    }

    AssetHandle(AssetHandle&& other) noexcept : _entry(std::exchange(other._entry, nullptr)) {}

    AssetHandle& operator=(AssetHandle other) noexcept
    {
        std::swap(_entry, other._entry);
        return *this;
    }

    ~AssetHandle()
    {
        if (GetMade() != nullptr)
            Release();
    }

    const AssetEntry* GetEntry() const { return _entry; }
    Asset* GetMade() const { return _entry != nullptr ? _entry->made : nullptr; }
    const std::string& GetPath() const;
    bool operator==(const AssetHandle&) const = default;

private:
    void Retain() const;
    void Release() const;

    const AssetEntry* _entry = nullptr;
};

/// Loads it in the World of `user`, or with none in the current one.
Asset* ResolveAsset(const AssetHandle& handle, AssetKind kind, const Component* user);

} // namespace detail

/// Names an asset by its path in the project or by a built-in name such as "Cube", or keeps alive one that was made at
/// run time. It is the size of a pointer, and any thread may copy it.
template <class T>
class AssetRef
{
public:
    AssetRef() = default;
    AssetRef(std::string_view path) : _handle(path) {}
    AssetRef(const std::string& path) : _handle(path) {}
    AssetRef(const char* path) : _handle(path != nullptr ? path : "") {}
    explicit AssetRef(detail::AssetHandle handle) : _handle(std::move(handle)) {}

    /// Empty for an asset that was made at run time.
    const std::string& GetPath() const { return _handle.GetPath(); }
    bool IsEmpty() const { return _handle.GetEntry() == nullptr; }
    explicit operator bool() const { return !IsEmpty(); }

    /// Loads it on first use in the current World. Null only if this is empty: a bad file gives a placeholder.
    T* Get() const
    {
        static_assert(detail::AssetKindOf<T> != detail::AssetKind::Other, "the engine loads no such asset");
        return static_cast<T*>(detail::ResolveAsset(_handle, detail::AssetKindOf<T>, nullptr));
    }

    /// These throw an Error if it is empty.
    T* operator->() const;
    T& operator*() const { return *operator->(); }

    bool operator==(const AssetRef&) const = default;

    friend const detail::AssetHandle& HandleOf(const AssetRef& reference) { return reference._handle; }

private:
    detail::AssetHandle _handle;
};

namespace detail
{
[[noreturn]] void ThrowEmptyAssetRef(AssetKind kind);
} // namespace detail

template <class T>
T* AssetRef<T>::operator->() const
{
    if (IsEmpty())
        detail::ThrowEmptyAssetRef(detail::AssetKindOf<T>);
    return Get();
}

} // namespace tenon

template <class T>
struct std::hash<tenon::AssetRef<T>>
{
    std::size_t operator()(const tenon::AssetRef<T>& reference) const noexcept
    {
        return std::hash<const void*>()(HandleOf(reference).GetEntry());
    }
};
