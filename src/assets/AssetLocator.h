#pragma once

#include <tenon/reflect/AssetRef.h>

#include <filesystem>
#include <map>
#include <optional>
#include <vector>

namespace tenon::detail
{

/// What an asset's path leads to.
struct AssetLocation
{
    /// A built-in name, or a path from the project's folder in its simplest spelling.
    std::string file;
    /// What follows the `#`.
    std::string part;
    bool isBuiltin = false;

    std::string ToPath() const { return part.empty() ? file : file + '#' + part; }
};

/// In lower case, with its dot.
std::string ExtensionOf(const std::filesystem::path& file);

/// The kind of asset that a file is when it is named whole, by its extension.
AssetKind KindOfFile(const std::filesystem::path& file);

/// Makes sense of the paths in one project.
class AssetLocator
{
public:
    explicit AssetLocator(std::filesystem::path root) : _root(std::move(root)) {}

    /// The file need not exist.
    AssetLocation Locate(AssetKind kind, const std::string& path);

    /// Why there is nothing to load there, as a sentence about the asset; empty if there is.
    std::string DescribeAbsence(AssetKind kind, const AssetLocation& location) const;

    /// For opening it, and for messages.
    std::filesystem::path FullPathOf(const std::string& file) const { return (_root / file).lexically_normal(); }

private:
    std::optional<std::string> FindByStem(AssetKind kind, const std::string& stem);

    std::filesystem::path _root;
    /// The project's materials and models; listed when first needed.
    std::optional<std::multimap<std::string, std::string>> _byStem;
};

} // namespace tenon::detail
