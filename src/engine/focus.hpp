#pragma once

#include "engine/engine.hpp"

/// Where a focused search spends its time.
namespace twenty48::focus {

/// On 4x4 a deeper tree gains little, so the levels from this one on are beams.
inline constexpr int first_beam_level = 9;

/// How deep to look on `board`, where `deepest` is for the tightest boards.
int depth_on(const Board& board, int deepest);

/// Whether the next level should look at this legal move again.
bool is_worth_deepening(const Analysis& analysis, Direction move);

/// Whether a further level, of at most `deepest`, would cost more than it is likely to gain.
bool is_settled(const Analysis& analysis, int deepest);

/// Whether the move is legal, and near enough to the best for the beam of `level` to look at it.
bool is_rival(const Analysis& analysis, Direction move, int level);

/// The widest beam, up to the level `deepest`, that the tree's `analysis` is worth; 0 for none.
int last_beam_level(const Board& board, const Analysis& analysis, int deepest);

std::size_t beam_width(int level);

}  // namespace twenty48::focus
