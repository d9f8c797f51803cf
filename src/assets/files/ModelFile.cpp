#include "ModelFile.h"

#include "Files.h"
#include "FolderSearch.h"
#include "Progress.h"
#include "Spelling.h"
#include "System.h"
#include "import/ImporterProtocol.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace tenon
{
namespace
{

namespace fs = std::filesystem;

/// The name counts too: its extension picks the format, and an OBJ's materials may be found by its stem.
std::string KeyOf(const fs::path& file)
{
    return fmt::format("{}.model{}", HashContent(HashContent(ReadFile(file)) + file.filename().string()),
                       ImportedModel::Version);
}

bool IsUnchanged(const fs::path& folder, const ImportInput& input)
{
    const std::optional<fs::path> found = FindForeignFile(folder, input.path);
    return input.hash == (found ? HashContent(ReadFile(folder / *found)) : "");
}

std::optional<ImportedModel> FindCached(const ImportCache& cache, const std::string& key, const fs::path& folder)
{
    try
    {
        const std::optional<std::string> entry = cache.Find(key);
        if (!entry)
            return std::nullopt;
        ImportedModel model = ModelFromBytes(*entry);
        const auto isUnchanged = [&](const ImportInput& input) { return IsUnchanged(folder, input); };
        return std::ranges::all_of(model.inputs, isUnchanged) ? std::optional(std::move(model)) : std::nullopt;
    }
    catch (const Error&)
    {
        return std::nullopt;
    }
}

/// On one line, and short: Assimp may quote the file.
std::string Tidy(std::string_view message)
{
    constexpr std::size_t MaxLength = 300;
    std::string line(Trim(message.substr(0, MaxLength)));
    std::ranges::replace_if(line, [](unsigned char letter) { return letter < ' '; }, ' ');
    return line;
}

std::string RunImporter(const fs::path& file)
{
    const Progress progress(fmt::format("import {}", file.string()));
    ProgramResult result =
        RunProgram(std::array{(FindEngineFolder() / "tenon-import").string(), absolute(file).string()});
    if (result.succeeded)
        return std::move(result.output);
    if (result.output.starts_with(ImportRefusalPrefix))
        throw Error(Tidy(std::string_view(result.output).substr(ImportRefusalPrefix.size())));
    throw Error(fmt::format("the importer failed on it, so it is probably damaged ({})", Tidy(result.output)));
}

} // namespace

ImportedModel ReadModel(const fs::path& file, const ImportCache& cache)
{
    if (cache.IsInExport())
    {
        const std::optional<std::string> bytes = Unseal(ReadFile(file));
        if (!bytes)
            throw Error("it is damaged, or was not put there by `tenon export`");
        return ModelFromBytes(*bytes);
    }
    if (!cache.IsOn())
        return ModelFromBytes(RunImporter(file));
    const std::string key = KeyOf(file);
    if (std::optional<ImportedModel> cached = FindCached(cache, key, file.parent_path()))
        return std::move(*cached);
    std::string bytes = RunImporter(file);
    ImportedModel model = ModelFromBytes(bytes);
    // The file may have been saved again meanwhile.
    if (KeyOf(file) == key)
        cache.Store(key, std::move(bytes));
    return model;
}

std::string ToExportedModel(ImportedModel model)
{
    // They were for its author.
    model.inputs.clear();
    model.warnings.clear();
    return Seal(ToBytes(std::move(model)));
}

} // namespace tenon
