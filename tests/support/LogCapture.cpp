#include "LogCapture.h"

#include <utility>

namespace tenon::test
{

LogCapture::LogCapture() : _sink([this](LogLevel, std::string_view line) { _text.append(line) += '\n'; }) {}

std::string LogCapture::Take()
{
    return std::exchange(_text, {});
}

} // namespace tenon::test
