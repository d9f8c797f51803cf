#pragma once

#include <tenon/core/ObjectId.h>

#include <map>
#include <memory>
#include <string>
#include <unordered_map>

namespace tenon::detail
{

using IdMap = std::unordered_map<ObjectId, ObjectId>;

/// The file that a live scene was loaded from or last saved to. A save starts from it, so that nothing in it is lost.
struct SceneOrigin
{
    /// Null for a scene that never was in a file. The text is a quarter the size of its parsed form.
    std::shared_ptr<const std::string> text;
    std::string fileName;
    /// From the world's id to the file's, for the objects and components where the two differ.
    IdMap fileIds;
    /// The prefabs that it places, as they were when it was loaded.
    std::map<std::string, std::shared_ptr<const std::string>> prefabs{};
    /// Its objects are going, so a save would empty the file.
    bool isUnloading = false;

    ObjectId FileIdOf(ObjectId worldId) const
    {
        const auto found = fileIds.find(worldId);
        return found != fileIds.end() ? found->second : worldId;
    }
};

} // namespace tenon::detail
