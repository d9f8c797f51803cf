#pragma once

// Only a project's compile_commands.json includes this. Before version 15, clangd is given no std::source_location, and
// would mark every script as wrong.

#include <source_location>

#if !defined(__cpp_lib_source_location) && __has_include(<experimental/source_location>)
#include <experimental/source_location>

namespace std
{
using experimental::source_location;
}
#endif
