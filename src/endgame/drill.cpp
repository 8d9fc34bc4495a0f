#include "endgame/drill.hpp"

#include <algorithm>

namespace twenty48 {

double DrillMove::kept() const {
  return chances.moves[direction].value_or(0) / chances.best_chance();
}

DrillGrade DrillMove::grade() const {
  constexpr std::array least_losses{0.00005, 0.01, 0.05, 0.20};
  return static_cast<DrillGrade>(std::ranges::upper_bound(least_losses, 1 - kept()) -
                                 least_losses.begin());
}

const Board& Drill::board() const {
  return moves_.empty() ? table_.endgame().start() : moves_.back().board;
}

DrillStatus Drill::status() const {
  if (table_.endgame().is_won(board())) return DrillStatus::won;
  return chances().best_chance() > 0 ? DrillStatus::playing : DrillStatus::lost;
}

MoveChances Drill::chances() const {
  return table_.endgame().is_won(board()) ? MoveChances{} : table_.chances(board());
}

double Drill::accuracy() const {
  double product = 1;
  for (const DrillMove& move : moves_) product *= move.kept();
  return product;
}

bool Drill::move(Direction direction) {
  const Endgame& endgame = table_.endgame();
  const MoveChances before = chances();
  const auto slid = endgame.slide(board(), direction);
  if (!slid || before.best_chance() == 0) return false;
  const Spawn spawn = spawn_from(random_at(seed_, moves_.size()), slid->board, table_.rule());
  DrillMove made{direction, before, motions(endgame.with_placeholders(board()), direction), spawn,
                 slid->board};
  made.board[spawn.cell] = spawn.tile;
  moves_.push_back(std::move(made));
  return true;
}

void Drill::undo() {
  if (!moves_.empty()) moves_.pop_back();
}

void Drill::restart() {
  moves_.clear();
  seed_ = mix(seed_ + 1);
}

}  // namespace twenty48
