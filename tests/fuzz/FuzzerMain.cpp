// libFuzzer's way in: tenon_fuzz --target=NAME CORPUS_FOLDER [its own flags]. It passes over flags with two hyphens.

#include "Targets.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

namespace
{

const tenon::fuzz::Target* chosen = nullptr;

} // namespace

extern "C" int LLVMFuzzerInitialize(const int* count, char*** words)
{
    const auto targets = tenon::fuzz::GetTargets();
    const auto isNamed = [&](const tenon::fuzz::Target& target)
    { return *count > 2 && (*words)[1] == fmt::format("--target={}", target.name); };
    const auto target = std::ranges::find_if(targets, isNamed);
    if (target == targets.end())
    {
        for (const tenon::fuzz::Target& known : targets)
            fmt::print("{}\n", known.name);
        std::exit(*count == 1 ? 0 : 2);
    }
    chosen = &*target;
    if (const std::filesystem::path corpus = (*words)[2]; is_directory(corpus))
        for (std::size_t number = 0; const std::string& input : chosen->GetInputs())
            std::ofstream(corpus / fmt::format("seed-{}", number++), std::ios::binary) << input;
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    chosen->run({data, size});
    return 0;
}
