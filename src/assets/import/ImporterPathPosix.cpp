#include "ImporterProtocol.h"

#include <dlfcn.h>

namespace tenon
{

std::filesystem::path FindImporter()
{
    static const char inThisLibrary = 0;
    Dl_info library{};
    const bool isKnown = dladdr(&inThisLibrary, &library) != 0;
    return std::filesystem::path(isKnown ? library.dli_fname : "").replace_filename("tenon-import");
}

} // namespace tenon
