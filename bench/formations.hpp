#pragma once

#include <array>
#include <string_view>

namespace twenty48::bench {

struct NamedBoard {
  std::string_view name;
  std::string_view code;
};

/// Each holds 512 to 16384 and two 2s, about 250 moves from 32768.
inline constexpr std::array<NamedBoard, 7> late_formations{{
    {"Block, in rows", "edc0ba9000000011"},
    {"Block, as a snake", "edc09ab000000011"},
    {"Block, in pairs", "eca0db9000000011"},
    {"Block, grown from a square", "eda0bc9000000011"},
    {"Block, in an odd order", "dec0b9a000000011"},
    {"Snake", "edcb009a00000011"},
    {"Rows", "edcba90000000011"},
}};

}  // namespace twenty48::bench
