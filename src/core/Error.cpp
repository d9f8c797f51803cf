#include <tenon/core/Error.h>

namespace tenon
{

// Out of line, so that every library shares one type to catch.
Error::~Error() = default;

} // namespace tenon
