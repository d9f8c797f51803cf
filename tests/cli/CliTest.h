#pragma once

#include "GpuTest.h"
#include "TempFolder.h"

#include <nlohmann/json.hpp>

namespace tenon::test
{

using Json = nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

struct Outcome
{
    int status = 0;
    std::string out;
    std::string err;

    /// From a dump on standard output.
    Json Object(const std::string& name) const;
    Json Component(const std::string& objectName, const std::string& type) const;
};

/// Runs the built `tenon` in a folder of its own, with Vulkan's validation on and no display.
class CliTest : public GpuTest
{
public:
    CliTest();

    /// The arguments go through the shell.
    Outcome Tenon(const std::string& arguments) const;
    /// Whole lines for the shell, in which `tenon` is the built one.
    Outcome Shell(const std::string& commands) const;
    /// Like Tenon, expecting status 0 and silence on standard error.
    Outcome Cleanly(const std::string& arguments) const;

    /// Makes the project g, with these objects after those of a new one, and without its script and test.
    void NewProject(const std::string& objects = {}) const;
    void WriteScript(const std::string& name, const std::string& code) const;
    /// Without what was built in it.
    void CopySample(const std::string& name) const;
    /// The frozen project of version 1, as g.
    void CopyVersion1() const;
    Image ReadPng(const std::string& name) const;

    TempFolder folder;

private:
    ScopedVariable _cache;
    ScopedVariable _noDisplay{"DISPLAY", std::nullopt};
    ScopedVariable _noWayland{"WAYLAND_DISPLAY", std::nullopt};
};

} // namespace tenon::test
