#include "train/calibration.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <vector>

#include "engine/self_play.hpp"

namespace twenty48 {
namespace {

/// The boards met near one sum of tiles. Their final score is `points / chances`.
struct Evidence {
  double chances = 0;
  double points = 0;
};

void gather(const EngineGame& game, const NetworkSpace& space, std::span<Evidence> evidence) {
  constexpr std::size_t moves_between_samples = 8;
  const Seed seed(game.seed);
  Board board = seed.opening(Size{}, SpawnRule::standard);
  Score left = game.score;
  for (std::size_t move = 0; move < game.played.size(); ++move) {
    const Direction direction = game.played[move];
    const Score step = (board.tile_sum() + (Outlook::sum_step / 2)) / Outlook::sum_step;
    if (move % moves_between_samples == 0 && step < evidence.size()) {
      const PackedSlides slides = space.rules.slides(pack(downgrade(board, space.largest_tile)));
      float chance = 0;
      space.evaluate({&slides.boards[static_cast<std::size_t>(direction)], 1}, &chance);
      evidence[step].chances += chance;
      evidence[step].points += static_cast<double>(left) + (chance * Outlook::points_made(board));
    }
    const Slide slid = slide(board, direction).value_or(Slide{board});
    left -= slid.gained;
    board = slid.board;
    const Spawn spawn = spawn_from(seed.random_for_move(move), board, SpawnRule::standard);
    board[spawn.cell] = spawn.tile;
  }
}

}  // namespace

Outlook measure_outlook(const Network& network, std::uint64_t moves) {
  Engine engine(Size{}, &network);
  Outlook outlook;
  std::vector<Evidence> evidence(outlook.final_scores.size());
  std::array<EngineGame, 16> games;
  for (std::uint64_t played = 0, index = 0; played <= moves;) {
    for (EngineGame& game : games) {
      game = EngineGame::numbered("outlook", index++, Size{}, SpawnRule::standard);
    }
    play_games(engine, games, {.keep_moves = true});
    for (const EngineGame& game : games) {
      gather(game, *engine.network_space(), evidence);
      played += game.moves;
    }
  }
  // Where few games got, the step before speaks too. Each 1 added to the tiles scores about 14.
  constexpr double prior_chances = 4;
  constexpr double points_per_step = 14.0 * Outlook::sum_step;
  double score = 0;
  for (std::size_t step = 0; step < evidence.size(); ++step) {
    const double prior = step == 0 ? 1e-9 : prior_chances;
    score = (evidence[step].points + (prior * (score + points_per_step))) /
            (evidence[step].chances + prior);
    outlook.final_scores[step] = static_cast<std::uint16_t>(std::min<double>(
        std::round(score / Outlook::score_unit), std::numeric_limits<std::uint16_t>::max()));
  }
  return outlook;
}

}  // namespace twenty48
