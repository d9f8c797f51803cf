#include "Confinement.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace tenon::importer
{
namespace
{

constexpr rlim_t BaseSeconds = 60;
constexpr rlim_t BytesPerExtraSecond = 500'000;
[[maybe_unused]] constexpr rlim_t MaxBytes = rlim_t{8} << 30U;

void Lower(auto resource, rlim_t most)
{
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min(limit.rlim_cur, most);
    setrlimit(resource, &limit);
}

} // namespace

Confinement::Confinement(const std::filesystem::path& model) : _output(dup(STDOUT_FILENO))
{
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);
    Lower(RLIMIT_CORE, 0);
    std::error_code unreadable;
    const std::uintmax_t size = file_size(model, unreadable);
    Lower(RLIMIT_CPU, BaseSeconds + (unreadable ? 0 : size / BytesPerExtraSecond));
    // A sanitizer has by now reserved terabytes of addresses.
#ifndef TENON_SANITIZED
    Lower(RLIMIT_AS, std::min(MaxBytes, static_cast<rlim_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE) / 2)));
#endif
}

void Confinement::Finish(std::string_view answer, bool succeeded) const
{
    std::FILE* output = fdopen(_output, "wb");
    const bool isWritten = output != nullptr && std::fwrite(answer.data(), 1, answer.size(), output) == answer.size() &&
                           std::fclose(output) == 0;
    std::_Exit(succeeded && isWritten ? EXIT_SUCCESS : EXIT_FAILURE);
}

} // namespace tenon::importer
