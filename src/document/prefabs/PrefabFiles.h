#pragma once

#include "Expansion.h"

#include <map>
#include <unordered_map>

namespace tenon
{

inline constexpr std::size_t MaxPrefabNesting = 32;

/// By the path from the project's folder; null for one that was missing.
using PrefabTexts = std::map<std::string, std::shared_ptr<const std::string>>;

/// A prefab, with those inside it filled in.
class PrefabFile
{
public:
    const Expansion& GetContents() const { return _contents; }
    std::uint32_t GetRoot() const { return _root; }

    /// How an override names one of its objects: by id, after those of the instances that it is in, with slashes.
    /// Where a typed file has no id, the name serves.
    const std::string& SourceOf(std::uint32_t object) const { return GetIndex().byIds[object]; }
    /// By that, by the same path of names, or by a unique name. NoObject, with the reason in `problem`, if none.
    std::uint32_t Find(std::string_view source, std::string& problem) const;

private:
    friend class PrefabFiles;

    struct Index
    {
        std::vector<std::string> byIds;
        std::vector<std::string> byNames;
        /// NoObject for a path that fits several.
        std::unordered_map<std::string, std::uint32_t> paths;

        void AddPath(const std::string& path, std::uint32_t object);
    };

    /// Made when first needed, since it is larger than the contents, and most prefabs have no override that needs it.
    const Index& GetIndex() const;
    std::string SuggestSource(std::string_view typed) const;

    std::optional<Document> _document;
    Expansion _contents;
    std::uint32_t _root = NoObject;
    /// 1 if it holds no other.
    std::size_t _nesting = 1;
    mutable std::optional<Index> _index;
};

/// Reads each prefab once.
class PrefabFiles
{
public:
    /// Those in `texts` are not read from the folder.
    explicit PrefabFiles(std::filesystem::path root, PrefabTexts texts = {})
        : _root(std::move(root)), _texts(std::move(texts))
    {
    }

    /// Null if it cannot be used. That is a warning, given once, if it is missing, and else an error.
    const PrefabFile* Find(const std::string& path, const SourcePlace& user, Diagnostics& diagnostics);

    /// How many objects expanding the document would make, found without making any. Nothing after an error, such as
    /// there being too many.
    std::optional<std::size_t> CountObjects(const Document& document, Diagnostics& diagnostics);

    /// As they were when read, so that a later change to the files does not alter what an instance is compared with.
    const PrefabTexts& GetTexts() const { return _texts; }

private:
    /// A file that has been parsed and counted, but perhaps not expanded.
    struct Counted
    {
        std::optional<Document> document;
        std::size_t count = 1;
    };

    /// These note why if they fail.
    Counted& Count(const std::string& path, const SourcePlace& user, Diagnostics& diagnostics);
    std::shared_ptr<const std::string> ReadText(const std::string& path, const SourcePlace& user,
                                                Diagnostics& diagnostics);
    std::unique_ptr<PrefabFile> ExpandFile(Document document, Diagnostics& diagnostics);

    std::filesystem::path _root;
    PrefabTexts _texts;
    std::map<std::string, std::unique_ptr<PrefabFile>> _files;
    std::map<std::string, Counted> _counted;
    std::size_t _countingDepth = 0;
    /// Those being expanded, outermost first.
    std::vector<std::string> _open;
};

} // namespace tenon
