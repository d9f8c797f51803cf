#include "BackgroundBuild.h"

#include "Spelling.h"
#include "System.h"

#include <tenon/core/Error.h>

#include <array>
#include <utility>

namespace tenon
{

void ProbeScripts(const std::filesystem::path& library)
{
    constexpr std::size_t MaxOutput = 32 << 10;
    const ProgramResult probe =
        RunProgram(std::array{(FindEngineFolder() / "tenon-probe").string(), absolute(library).string()}, MaxOutput);
    if (!probe.succeeded)
        throw Error(fmt::format("the new scripts failed in a trial:\n{}", Trim(probe.output)));
}

BackgroundBuild::BackgroundBuild(Project project, const ScriptBuildOptions& options, std::filesystem::path loaded)
    : _project(std::move(project)), _options(options), _lastProbed(std::move(loaded))
{
    _options.quiet = true;
    _thread = std::jthread([this](const std::stop_token& stop) { Run(stop); });
}

void BackgroundBuild::Request()
{
    const std::scoped_lock lock(_mutex);
    _request = std::chrono::steady_clock::now();
    _result.reset();
    _wake.notify_one();
}

std::optional<BackgroundBuild::Result> BackgroundBuild::TakeResult()
{
    const std::scoped_lock lock(_mutex);
    return std::exchange(_result, std::nullopt);
}

void BackgroundBuild::Run(const std::stop_token& stop)
{
    std::unique_lock lock(_mutex);
    while (_wake.wait(lock, stop, [this] { return _request.has_value(); }) && !stop.stop_requested())
    {
        const auto requestTime = *std::exchange(_request, std::nullopt);
        lock.unlock();
        Result result = Build(requestTime);
        lock.lock();
        if (!_request)
            _result = std::move(result);
    }
}

BackgroundBuild::Result BackgroundBuild::Build(std::chrono::steady_clock::time_point requestTime)
{
    try
    {
        const std::filesystem::path library = BuildScripts(_project, _options).library;
        if (!library.empty() && library != _lastProbed)
            ProbeScripts(library);
        _lastProbed = library;
        return {library, {}, requestTime};
    }
    catch (const std::exception& error)
    {
        return {{}, error.what(), requestTime};
    }
}

} // namespace tenon
