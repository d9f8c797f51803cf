#include "TempFolder.h"

#include "Files.h"
#include "Ids.h"

#include <fstream>

namespace tenon::test
{

TempFolder::TempFolder() : _path(std::filesystem::temp_directory_path() / ("tenon-test-" + ToString(RandomId())))
{
    std::filesystem::create_directories(_path);
}

TempFolder::~TempFolder()
{
    std::error_code ignored;
    std::filesystem::remove_all(_path, ignored);
}

std::filesystem::path TempFolder::Write(const std::filesystem::path& name, std::string_view text) const
{
    std::filesystem::path file = _path / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << text;
    return file;
}

std::string TempFolder::Read(const std::filesystem::path& name) const
{
    return ReadFile(_path / name);
}

std::filesystem::path SourceFolder()
{
    return TENON_SOURCE_DIR;
}

std::filesystem::path SampleDataFolder()
{
    return SourceFolder().parent_path() / "shared" / "data";
}

} // namespace tenon::test
