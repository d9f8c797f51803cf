#pragma once

#include "import/ImportedModel.h"

#include <filesystem>
#include <map>
#include <optional>

namespace tenon::importer
{

/// The files that a model pulls in. All reading goes through here, so that the cache knows what an import depends on.
class SourceFiles
{
public:
    explicit SourceFiles(std::filesystem::path folder) : _folder(std::move(folder)) {}

    /// Takes a path as the model has it. Null if there is no such file; otherwise good for as long as this is.
    const std::string* Find(const std::string& path);

    std::vector<ImportInput> ListInputs() const;
    bool HasFoundAny() const;
    /// The first that was asked for in vain.
    const std::optional<std::string>& GetMissing() const { return _missing; }

private:
    std::filesystem::path _folder;
    std::map<std::string, std::optional<std::string>> _files;
    std::optional<std::string> _missing;
};

} // namespace tenon::importer
