#include "ModelFile.h"

#include <tenon/core/Error.h>

namespace tenon
{

ImportedModel ReadModel(const std::filesystem::path& /*file*/, const ImportCache& /*cache*/)
{
    throw Error("this Tenon has no importer");
}

} // namespace tenon
