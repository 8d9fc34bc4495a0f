#pragma once

#include <cstddef>

#include "rules/bytes.hpp"
#include "train/model.hpp"

namespace twenty48 {

/// The model as a weights file of at most `budget` bytes, or as near as its blocks allow.
/// The bits go where play would miss them most: a rarely met detail is rounded hard, or dropped.
Bytes pack_weights(const Model& model, std::size_t budget);

}  // namespace twenty48
