#pragma once

#include "GpuTest.h"
#include "HostProcess.h"
#include "TempFolder.h"

#include <gmock/gmock.h>

namespace tenon::test
{

/// Objects' ids are small numbers.
constexpr ObjectId Id(std::uint64_t number)
{
    return ObjectId{number};
}

/// A <GameObject> named "Object N".
std::string Object(std::uint64_t id, std::string_view components, std::string_view attributes = "");
std::string SceneOf(std::string_view objects);

/// Stands in for the editor, before a real host. A line in the host's log that a test does not take fails it.
class HostTest : public GpuTest
{
public:
    ~HostTest() override;

    /// In `folder`, with no scripts.
    void Start(const protocol::HostLimits& limits = {});
    /// In a project that all tests share, so that its scripts are compiled once.
    void StartWithScripts(const protocol::HostLimits& limits = {});
    /// Of that project, or of one with just this code.
    std::filesystem::path BuildLibrary(const std::string& name = "shared", std::string_view code = {}) const;
    /// The line of the shared scripts that has this text.
    static int LineOf(std::string_view text);

    /// These return once the host has done it, or has ended.
    void Do(const protocol::ToHost& message);
    void Open(std::string_view objects, bool play = false);
    void Show(protocol::View view, int width = 160, int height = 120);

    /// Takes messages until `isDone`, and fails after a long time.
    void Await(const std::function<bool()>& isDone);
    void Listen(std::chrono::milliseconds time);
    protocol::Ended AwaitEnd();

    template <class Message>
    std::vector<Message> Take()
    {
        std::vector<Message> taken;
        for (const protocol::FromHost& message : received)
            if (const auto* wanted = std::get_if<Message>(&message))
                taken.push_back(*wanted);
        std::erase_if(received, [](const auto& message) { return std::holds_alternative<Message>(message); });
        return taken;
    }

    /// Throws if none has come.
    template <class Message>
    Message TakeLast()
    {
        const std::vector<Message> all = Take<Message>();
        return all.at(all.size() - 1);
    }

    template <class Message>
    bool Has() const
    {
        return std::ranges::any_of(received,
                                   [](const auto& message) { return std::holds_alternative<Message>(message); });
    }

    /// A line each.
    std::string TakeLog();

    TempFolder folder;
    std::optional<protocol::HostProcess> host;
    std::vector<protocol::FromHost> received;
    /// Of the last frame.
    Image picture;
    bool takesFrames = true;

private:
    void Poll();

    ScopedVariable _cache{"XDG_CACHE_HOME", GetBuildFolder() / "test-cache"};
    std::uint32_t _pingCount = 0;

    static std::filesystem::path GetBuildFolder();
};

} // namespace tenon::test
