#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace tenon::test
{

/// An empty folder that is deleted, with all in it, at the end of the test.
class TempFolder
{
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    const std::filesystem::path& GetPath() const { return _path; }
    std::filesystem::path operator/(const std::filesystem::path& name) const { return _path / name; }

    /// Makes the folders on the way, and returns the file's full path.
    std::filesystem::path Write(const std::filesystem::path& name, std::string_view text) const;
    std::string Read(const std::filesystem::path& name) const;

private:
    std::filesystem::path _path;
};

/// The root of the checkout.
std::filesystem::path SourceFolder();

/// Third-party sample files, kept beside the checkout. A test that reads them skips where the folder is absent.
std::filesystem::path SampleDataFolder();

} // namespace tenon::test
