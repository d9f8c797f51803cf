#include "Notices.h"

#include "Command.h"
#include "CopyFile.h"
#include "Files.h"
#include "System.h"

#include <tenon/core/Log.h>

#include <fmt/format.h>

#include <map>
#include <sstream>

namespace tenon
{
namespace
{

namespace fs = std::filesystem;

constexpr std::string_view IndexHeading =
    "This game is made with Tenon, and includes the software and fonts whose notices are in this folder.\n"
    "Where a notice refers to /usr/share/common-licenses, the text is in common-licenses here.\n"
    "The files below are unchanged from these Debian packages, whose source code their distribution publishes.\n"
    "Each library is a file of its own, which you may replace.\n\n";

/// Lines of "NAME: VALUE". Empty on a system that has no dpkg.
std::vector<std::pair<std::string, std::string>> AskDpkg(const Command& arguments)
{
    const std::optional<fs::path> dpkg = FindProgram("dpkg-query");
    // It fails if it lacks one answer, but gives the rest.
    std::istringstream lines(dpkg ? RunProgram(Join({dpkg->string()}, arguments)).output : "");
    std::vector<std::pair<std::string, std::string>> answers;
    for (std::string line; std::getline(lines, line);)
        if (const std::size_t colon = line.find(": "); colon != std::string::npos)
            answers.emplace_back(line.substr(0, line.find_first_of(":, ")), line.substr(colon + 2));
    return answers;
}

std::map<fs::path, std::string> FindPackages(std::span<const fs::path> files)
{
    Command search{"--search"};
    for (const fs::path& file : files)
    {
        search.push_back(file.string());
        // A package may know /usr/lib as /lib.
        if (file.string().starts_with("/usr/lib"))
            search.push_back(file.string().substr(4));
    }
    std::map<fs::path, std::string> packages;
    for (const auto& [package, file] : AskDpkg(search))
        if (std::error_code absent; file.starts_with('/'))
            packages[fs::canonical(file, absent)] = package;
    return packages;
}

/// Debian's notices leave out the text of the usual licences.
void CopyCommonLicences(const fs::path& folder)
{
    std::string notices;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder))
        notices += ReadFile(entry.path());
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator("/usr/share/common-licenses", absent))
        if (const fs::path name = "common-licenses" / entry.path().filename(); notices.find(name) != std::string::npos)
            CopyFile(entry.path(), folder / name);
}

} // namespace

void WriteNotices(std::span<const fs::path> borrowed, const fs::path& root, const std::set<fs::path>& projectNotices,
                  const fs::path& folder)
{
    for (const fs::directory_entry& entry : fs::directory_iterator(FindEngineFolder() / "notices"))
        CopyFile(entry.path(), folder / entry.path().filename());

    std::map<fs::path, std::string> packages = FindPackages(borrowed);
    std::map<std::string, std::set<std::string>> filesByPackage;
    std::vector<std::string> unknown;
    for (const fs::path& file : borrowed)
    {
        const std::string& package = packages[canonical(file)];
        if (const fs::path notice = fs::path("/usr/share/doc") / package / "copyright"; ReadFileStamp(notice))
        {
            CopyFile(notice, folder / (package + ".txt"));
            filesByPackage[package].insert(file.filename().string());
        }
        else
            unknown.push_back(file.string());
    }
    if (!unknown.empty())
        Log::Warn("the game includes files whose licences are not known; see that you may ship them, and add their "
                  "notices: {}",
                  fmt::format("{}", fmt::join(unknown, ", ")));
    CopyCommonLicences(folder);

    Command show{"--show", "--showformat=${Package}: ${source:Package} ${source:Version}\n"};
    for (const auto& [package, files] : filesByPackage)
        show.push_back(package);
    std::map<std::string, std::string> sources;
    for (const auto& [package, source] : AskDpkg(show))
        sources[package] = source;
    std::string index(IndexHeading);
    for (const auto& [package, files] : filesByPackage)
        index += fmt::format("{} (source: {}): {}\n", package, sources[package], fmt::join(files, ", "));
    WriteFileAtomically(folder / "README.txt", index);

    for (const fs::path& notice : projectNotices)
        CopyFile(root / notice, folder / "game" / notice);
}

} // namespace tenon
