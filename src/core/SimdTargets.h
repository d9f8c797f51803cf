#pragma once

// For a file that Highway compiles once for each instruction set, to pick among them when the program starts.
// Kernels take a vector's length as a constant, which SVE and RVV do not have; NEON serves there.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSSE3 | HWY_AVX3_DL)
