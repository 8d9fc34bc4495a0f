#pragma once

#include <cstddef>
#include <filesystem>
#include <span>

#include "engine/shape.hpp"

namespace twenty48::cli {

/// The parts of a model in training, from its `memory()`.
using ModelMemory = std::span<const std::span<std::byte>>;

void save_checkpoint(const std::filesystem::path& path, const Shape& shape, ModelMemory memory);

/// Fills `memory`. The checkpoint must be of the same shape.
void load_checkpoint(const std::filesystem::path& path, const Shape& shape, ModelMemory memory);

}  // namespace twenty48::cli
