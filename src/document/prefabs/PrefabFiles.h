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
    const std::string& SourceOf(std::uint32_t object) const { return _byIds[object]; }
    /// By that, by the same path of names, or by a unique name. NoObject, with the reason in `problem`, if none.
    std::uint32_t Find(std::string_view source, std::string& problem) const;

private:
    friend class PrefabFiles;

    void IndexObjects();
    void AddPath(const std::string& path, std::uint32_t object);

    std::optional<Document> _document;
    Expansion _contents;
    std::uint32_t _root = NoObject;
    /// 1 if it holds no other.
    std::size_t _nesting = 1;
    std::vector<std::string> _byIds;
    std::vector<std::string> _byNames;
    /// NoObject for a path that fits several.
    std::unordered_map<std::string, std::uint32_t> _paths;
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

    /// As they were when read, so that a later change to the files does not alter what an instance is compared with.
    const PrefabTexts& GetTexts() const { return _texts; }

private:
    /// These note why if they fail.
    std::shared_ptr<const std::string> ReadText(const std::string& path, const SourcePlace& user,
                                                Diagnostics& diagnostics);
    std::unique_ptr<PrefabFile> Parse(const std::string& path, Diagnostics& diagnostics);

    std::filesystem::path _root;
    PrefabTexts _texts;
    std::map<std::string, std::unique_ptr<PrefabFile>> _files;
    /// Those being read, outermost first.
    std::vector<std::string> _open;
};

} // namespace tenon
