#pragma once

#include <filesystem>

namespace tenon
{

/// Tells whether anything touched a folder while no FolderSeal had it open, for tools that trust their own files.
class FolderSeal
{
public:
    /// Opens the seal. `file` lies outside the folder.
    FolderSeal(std::filesystem::path folder, std::filesystem::path file);
    FolderSeal(const FolderSeal&) = delete;
    FolderSeal& operator=(const FolderSeal&) = delete;
    /// Seals the folder as it is now.
    ~FolderSeal();

    /// False too if the last holder was killed, and so left no seal.
    bool WasBroken() const { return _wasBroken; }

private:
    std::filesystem::path _folder;
    std::filesystem::path _file;
    bool _wasBroken;
};

} // namespace tenon
