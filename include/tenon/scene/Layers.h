#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace tenon
{

/// The names of the current World's 32 layers, as project.xml gives them. Layer 0 is "Default" unless renamed.
class Layers
{
public:
    /// -1 if no layer has that name.
    static int GetIndex(std::string_view name);
    /// Empty for a layer without a name. Throws unless the index is from 0 to 31.
    static const std::string& GetName(int index);
    static void SetName(int index, std::string_view name);
    /// A bit for each named layer; an unknown name is logged.
    static std::uint32_t GetMask(std::initializer_list<std::string_view> names);
};

} // namespace tenon
