#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "session/session.hpp"

/// The daily game. A date is a local calendar date, as `2026-12-25`.
namespace twenty48 {

/// The game for `date`. Only a first attempt has the origin `daily`.
Session daily_game(const Birth& birth, std::string_view date, bool is_first_attempt);

/// The attempt that counts for `date`, or null.
const Header* daily_attempt(std::span<const Header> games, std::string_view date);

/// How many days in a row, up to `today`, have a daily game with a move in it. Today's game may
/// still be to come.
int daily_streak(std::span<const Header> games, std::string_view today);

}  // namespace twenty48
