#include "PixelBudget.h"

#include <algorithm>

namespace tenon::gpu
{
namespace
{

using namespace std::chrono_literals;

constexpr double PixelsPerCore = 150'000;
// A step up from a fast frame does not make a slow one, so the budget settles.
constexpr double Step = 1.37;
constexpr auto Slow = 40ms;
constexpr auto Fast = 24ms;
// A few slow frames are only loading, or making pipelines.
constexpr int SlowFramesToShrink = 10;
constexpr int FastFramesToGrow = 60;

} // namespace

PixelBudget::PixelBudget(unsigned coreCount) : _pixels(std::clamp(PixelsPerCore * coreCount, Least, Most)) {}

void PixelBudget::NoteFrame(std::chrono::steady_clock::duration time)
{
    _slowCount = time > Slow ? _slowCount + 1 : 0;
    _fastCount = time < Fast ? _fastCount + 1 : 0;
    if (_slowCount < SlowFramesToShrink && _fastCount < FastFramesToGrow)
        return;
    _pixels = std::clamp(_slowCount > 0 ? _pixels / Step : _pixels * Step, Least, Most);
    _slowCount = _fastCount = 0;
}

} // namespace tenon::gpu
