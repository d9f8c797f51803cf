#pragma once

#include "ImageData.h"

#include <filesystem>

namespace tenon
{

/// Replaces the file in one step. Throws an Error that names the file and the cause.
void SavePng(const Image& image, const std::filesystem::path& path);

} // namespace tenon
