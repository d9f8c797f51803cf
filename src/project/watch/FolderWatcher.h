#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <vector>

namespace tenon
{

/// Tells of files that are saved, moved or deleted anywhere under a folder. Names that start with a dot are passed
/// over, and links are followed. A burst in which a source file vanishes waits a little for it to come back.
class FolderWatcher
{
public:
    /// A path that ends in a separator is a folder, and stands for all that is or was in it.
    using Receiver = std::function<void(std::vector<std::filesystem::path> changed)>;

    /// `receiver` is called on another thread, once for each burst of changes. Throws an Error if it cannot watch.
    FolderWatcher(const std::filesystem::path& folder, Receiver receiver);
    ~FolderWatcher();

private:
    class State;
    std::unique_ptr<State> _state;
};

} // namespace tenon
