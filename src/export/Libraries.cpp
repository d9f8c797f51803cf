#include "Libraries.h"

#include "CopyFile.h"
#include "ExportLayout.h"
#include "Files.h"
#include "LoadedLibrary.h"
#include "System.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace tenon
{
namespace
{

namespace fs = std::filesystem;
namespace layout = export_layout;

/// The C and C++ runtimes. The launcher has the system's, and a process has room for only one.
constexpr std::array NeverShipped{"ld-",      "libanl.",     "libc.",      "libdl.", "libgcc_s.",  "libm.",
                                  "libmvec.", "libpthread.", "libresolv.", "librt.", "libstdc++.", "libutil."};

/// These speak to the desktop or read its settings, or else a graphics driver or a plug-in may need a newer one than
/// this machine's. All that only they need is treated as they are.
constexpr std::array SystemsFirst{
    "libEGL",   "libGL",        "libX",     "libasound.",     "libdbus-",     "libdecor-",  "libdrm",
    "libelf.",  "libexpat.",    "libffi.",  "libfontconfig.", "libfreetype.", "libgbm.",    "libharfbuzz.",
    "liblzma.", "libpipewire-", "libpulse", "libsndio.",      "libudev.",     "libvulkan.", "libwayland-",
    "libxcb",   "libxkbcommon", "libxml2.", "libz.",          "libzstd."};

bool IsAmong(std::string_view name, std::span<const char* const> starts)
{
    return std::ranges::any_of(starts, [&](const char* start) { return name.starts_with(start); });
}

struct Shipped
{
    LoadedLibrary library;
    bool isFallback = true;
};

/// By the names that they are asked for by.
using Shipment = std::map<std::string, Shipped>;

void Gather(Shipment& shipment, const std::string& name, const std::string& loadedAs, bool isFallback)
{
    if (name.find('/') != std::string::npos)
        throw Error(fmt::format("cannot export the library '{}': it has no soname, so it is linked by its path", name));
    const auto [entry, isNew] = shipment.try_emplace(name);
    Shipped& shipped = entry->second;
    if (!isNew && (isFallback || !shipped.isFallback))
        return;
    LoadedLibrary library = LoadedLibrary::Find(loadedAs);
    std::erase_if(library.needs, [](const std::string& needed) { return IsAmong(needed, NeverShipped); });
    shipped = {library, isFallback};
    for (const std::string& needed : library.needs)
        Gather(shipment, needed, needed, isFallback || IsAmong(needed, SystemsFirst));
}

std::string PlaceOf(const Shipment& shipment, const std::string& name)
{
    return shipment.at(name).isFallback ? fmt::format("{}/{}", layout::Fallbacks, name) : name;
}

/// The engine's line numbers are most of its size. It keeps its function names, for a crash's report.
void CopyStripped(const fs::path& from, const fs::path& to)
{
    const std::optional<fs::path> strip = FindProgram("strip");
    create_directories(to.parent_path());
    if (!strip || !RunProgram(std::array<std::string, 5>{*strip, "--strip-debug", from, "-o", absolute(to)}).succeeded)
        CopyFile(from, to);
}

} // namespace

std::vector<fs::path> CopyProgram(const fs::path& loadedScripts, const fs::path& scripts, const fs::path& folder)
{
    const fs::path engine = FindEngineFolder();
    Shipment shipment;
    Gather(shipment, layout::Player, engine / layout::Player, false);
    if (!scripts.empty())
        Gather(shipment, layout::Scripts, loadedScripts, false);

    std::vector<fs::path> borrowed;
    std::string needs;
    for (const auto& [name, shipped] : shipment)
    {
        const fs::path& file = shipped.library.file;
        const fs::path copy = folder / layout::Libraries / PlaceOf(shipment, name);
        if (name == layout::Scripts)
            CopyFile(scripts, copy);
        else if (file.parent_path() == engine)
            CopyStripped(file, copy);
        else
            CopyFile(borrowed.emplace_back(file), copy);
        needs += PlaceOf(shipment, name);
        for (const std::string& needed : shipped.library.needs)
            needs += '\t' + PlaceOf(shipment, needed);
        needs += '\n';
    }
    WriteFileAtomically(folder / layout::Libraries / layout::Needs, needs);

    using enum fs::perms;
    CopyStripped(engine / "tenon-game", folder / layout::Program);
    permissions(folder / layout::Program, owner_all | group_read | group_exec | others_read | others_exec);
    return borrowed;
}

} // namespace tenon
