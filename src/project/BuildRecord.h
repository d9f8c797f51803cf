#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>

// A record lists the file that a command made and the files that it read, under one digest of the command and of all
// their stamps. Any change to one of them, or any damage to the record, shows as a different digest.

namespace tenon
{

std::uint64_t HashCommand(std::span<const std::string> command);

/// The file that the record speaks of, if running `command` again would only make the same one.
std::optional<std::filesystem::path> FindCurrentOutput(const std::filesystem::path& record,
                                                       std::span<const std::string> command);

class FolderLock;

/// `startTime` is a tick of the file clock that began before the command ran and after its inputs were last meant to
/// change. If one has changed since, the command may have read either version, and no record is kept.
void WriteRecord(const std::filesystem::path& record, std::span<const std::string> command,
                 const std::filesystem::path& output, std::span<const std::filesystem::path> inputs,
                 const FolderLock& clock, std::int64_t startTime);

} // namespace tenon
