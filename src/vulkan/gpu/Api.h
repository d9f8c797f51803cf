#pragma once

#include <vulkan/vulkan_core.h>

#include <cstdint>
#include <iterator>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

// Vulkan's structures are filled with designated initializers, which zero the fields they leave out.
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

constexpr bool operator==(const VkExtent2D& a, const VkExtent2D& b)
{
    return a.width == b.width && a.height == b.height;
}

namespace tenon::gpu
{

/// Throws an Error for a failure; `action` completes "Vulkan could not ...".
void Check(VkResult result, std::string_view action);

template <class Range>
constexpr std::uint32_t CountOf(const Range& range)
{
    return static_cast<std::uint32_t>(std::size(range));
}

template <class Value>
std::span<const std::byte> BytesOf(const Value& value)
{
    return std::as_bytes(std::span(&value, 1));
}

/// Calls one of the functions that give a count first and a list second. A failure gives an empty list.
template <class Item, class Function, class... Arguments>
std::vector<Item> Enumerate(Function function, Arguments... arguments)
{
    std::uint32_t count = 0;
    function(arguments..., &count, nullptr);
    std::vector<Item> items(count);
    function(arguments..., &count, items.data());
    items.resize(count);
    return items;
}

/// Owns a handle that an instance or a device made.
template <class Handle, class Parent = VkDevice>
class Owned
{
public:
    using Destroy = void(VKAPI_PTR*)(Parent, Handle, const VkAllocationCallbacks*);

    Owned() = default;
    Owned(Parent parent, Handle handle, Destroy destroy) : _parent(parent), _handle(handle), _destroy(destroy) {}
    Owned(Owned&& other) noexcept { Swap(other); }

    Owned& operator=(Owned other) noexcept
    {
        Swap(other);
        return *this;
    }

    ~Owned()
    {
        if (_handle)
            _destroy(_parent, _handle, nullptr);
    }

    operator Handle() const { return _handle; }
    const Handle* GetAddress() const { return &_handle; }

private:
    void Swap(Owned& other) noexcept
    {
        std::swap(_parent, other._parent);
        std::swap(_handle, other._handle);
        std::swap(_destroy, other._destroy);
    }

    Parent _parent{};
    Handle _handle{};
    Destroy _destroy = nullptr;
};

/// Calls one of the vkCreate functions; `action` is as for Check.
template <class Parent, class Info, class Handle>
Owned<Handle, Parent> Create(std::type_identity_t<Parent> parent,
                             VkResult(VKAPI_PTR* create)(Parent, const Info*, const VkAllocationCallbacks*, Handle*),
                             typename Owned<Handle, Parent>::Destroy destroy, const Info& info, std::string_view action)
{
    Handle handle{};
    Check(create(parent, &info, nullptr, &handle), action);
    return {parent, handle, destroy};
}

} // namespace tenon::gpu
