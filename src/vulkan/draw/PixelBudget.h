#pragma once

#include <chrono>

namespace tenon::gpu
{

/// How many pixels a software device can draw in a frame of a playable game, going by its recent frames.
class PixelBudget
{
public:
    static constexpr double Least = 160'000;
    static constexpr double Most = 1280 * 720;

    explicit PixelBudget(unsigned coreCount);

    double Get() const { return _pixels; }
    /// How long a frame held up the game.
    void NoteFrame(std::chrono::steady_clock::duration time);

private:
    double _pixels;
    /// In a row.
    int _slowCount = 0;
    int _fastCount = 0;
};

} // namespace tenon::gpu
