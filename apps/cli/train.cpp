#include <fmt/format.h>
#include <fmt/ranges.h>

#include <atomic>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <memory>

#include "cli/checkpoint.hpp"
#include "cli/command.hpp"
#include "cli/failure.hpp"
#include "cli/files.hpp"
#include "cli/interrupt.hpp"
#include "cli/json.hpp"
#include "cli/networks.hpp"
#include "cli/threads.hpp"
#include "engine/weights_file.hpp"
#include "rules/board_code.hpp"
#include "text/message.hpp"
#include "train/learner.hpp"
#include "train/packing.hpp"
#include "train/recipes.hpp"
#include "train/replicas.hpp"

namespace twenty48::cli {
namespace {

struct Settings {
  std::string recipe;
  Size size;
  Phase phase;
  bool formations = false;
  double optimism = 0;
  std::uint64_t kilobytes = 7900;
  std::string seed = "train";
  std::string checkpoint;
  std::string out = ".";
  int threads = std::min(core_count(), 4);
  bool json = false;
};

std::uint64_t end_of(const Phase& phase) {
  return static_cast<std::uint64_t>(phase.million_moves * 1e6);
}

/// Trains one phase, in rounds. Between two rounds no thread is at work, so the model can be saved.
class Training {
 public:
  /// `survival` is the network that a late one corrects, and null for any other.
  Training(Model& model, const Network* survival, const Phase& phase, const Settings& settings)
      : model_(model), replicas_(model, settings.threads), goal_(end_of(phase)) {
    // A resumed run must not repeat the games of the first.
    const std::uint64_t seed = mix(hash_bytes(settings.seed)) + model.moves_trained;
    for (int thread = 0; thread < settings.threads; ++thread) {
      const auto rate = static_cast<float>(phase.rate);
      Model& copy = replicas_[thread];
      learners_.push_back(survival != nullptr
                              ? late_learner_for(copy, *survival, random_at(seed, thread), rate)
                              : learner_for(copy, random_at(seed, thread), rate, phase.emphasis));
    }
  }

  [[nodiscard]] bool finished() const { return model_.moves_trained >= goal_ || interrupted(); }

  void run_round() {
    constexpr std::uint64_t moves_per_round = 300'000'000;
    const std::uint64_t end = std::min(goal_, model_.moves_trained + moves_per_round);
    const Stopwatch stopwatch;
    ProgressBar bar;
    TrainingTally round;
    replicas_.fade();
    while (model_.moves_trained < end && !interrupted()) round += run_until_merge(end, bar);
    bar.clear();
    const std::string games = round.whole_games == 0
                                  ? ""
                                  : fmt::format("; mean score {} in {} games",
                                                grouped(round.total_score / round.whole_games),
                                                grouped(round.whole_games));
    print_note(fmt::format("{} moves, {} a second{}", grouped(model_.moves_trained),
                           grouped(static_cast<double>(round.moves) / stopwatch.seconds()), games));
  }

 private:
  TrainingTally run_until_merge(std::uint64_t end, ProgressBar& bar) {
    constexpr std::uint64_t moves_between_merges = 10'000'000;
    constexpr std::uint64_t moves_per_turn = 20'000;
    end = std::min(end, model_.moves_trained + moves_between_merges);
    std::atomic<std::uint64_t> moves = model_.moves_trained;
    std::vector<TrainingTally> tallies(learners_.size());
    run_on_threads(
        static_cast<int>(learners_.size()),
        [&](int thread) {
          while (moves < end && !interrupted()) {
            const TrainingTally turn = learners_[thread](moves_per_turn);
            tallies[thread] += turn;
            moves += turn.moves;
          }
        },
        [&] {
          bar.show(static_cast<double>(moves) / static_cast<double>(goal_),
                   grouped(moves) + " moves");
        });
    replicas_.merge();
    model_.moves_trained = moves;
    TrainingTally total;
    for (const TrainingTally& tally : tallies) total += tally;
    return total;
  }

  Model& model_;
  Replicas replicas_;
  std::uint64_t goal_;
  std::vector<Learner> learners_;
};

void write_weights(const Model& model, const Recipe& recipe, const Settings& settings) {
  const Bytes file = pack_weights(model, recipe.kilobytes * 1000);
  const std::uint64_t checksum =
      read_little_endian(std::span(file).last(weights_file::checksum_bytes));
  const auto path = std::filesystem::path(settings.out) / weights_name(recipe.name, checksum);
  write_file(path, file);
  if (file.size() > recipe.kilobytes * 1000) {
    print_note(
        fmt::format("The file is larger than --kilobytes {}: this network needs {} at least.",
                    recipe.kilobytes, (file.size() + 999) / 1000));
  }
  if (settings.json) {
    print_json({{"size", size_code(model.shape.size)},
                {"moves", model.moves_trained},
                {"file", path.string()},
                {"bytes", file.size()}});
  } else {
    print_line(fmt::format("Wrote {} ({} bytes)", printable(path.string()), grouped(file.size())));
  }
}

/// Fails now, and not after hours of training, where no file can be written.
void ensure_writable(const std::filesystem::path& folder) {
  ensure_folder(folder);
  const std::filesystem::path probe = folder / ".twenty48-write-test";
  if (!std::ofstream(probe)) {
    throw Failure(
        fmt::format("cannot write to the folder {}: {}", folder.string(), std::strerror(errno)));
  }
  std::filesystem::remove(probe);
}

Recipe recipe_for(const Settings& settings) {
  if (!settings.recipe.empty()) {
    std::vector<std::string> names;
    for (const Recipe& recipe : recipes()) {
      if (recipe.name == settings.recipe) return recipe;
      names.push_back(recipe.name);
    }
    throw Failure(fmt::format("there is no recipe \"{}\"; the recipes are {}",
                              excerpt(settings.recipe), fmt::join(names, ", ")));
  }
  const auto shape = shape_for(settings.size);
  if (!shape) {
    throw Failure(fmt::format("there is no network for {}; the sizes are 4x4, 3x4, 3x3 and 2x4",
                              size_code(settings.size)));
  }
  Phase phase = settings.phase;
  if (settings.formations) phase.emphasis = Emphasis::formations;
  return {network_name(*shape), *shape, settings.kilobytes, {phase}, settings.optimism};
}

void train(const Settings& settings) {
  const Recipe recipe = recipe_for(settings);
  ensure_writable(settings.out);
  const std::filesystem::path checkpoint =
      settings.checkpoint.empty()
          ? std::filesystem::path(settings.out) / (recipe.name + ".checkpoint")
          : std::filesystem::path(settings.checkpoint);
  ensure_writable(std::filesystem::absolute(checkpoint).parent_path());
  Model model(recipe.shape);
  if (!recipe.shape.values_survival()) {
    if (!model.start_at(recipe.optimism)) {
      print_note(
          "--optimism is more than this size's weights can hold, so they start at their limit.");
    }
  } else if (recipe.optimism > 0) {
    print_note("--optimism has no effect on 4x4.");
  }
  Networks networks;
  const Network* survival = recipe.shape.is_late ? networks.for_size(Size{}) : nullptr;
  if (std::filesystem::exists(checkpoint)) {
    load_checkpoint(checkpoint, model);
    print_note(fmt::format("Resuming {} after {} moves", checkpoint.string(),
                           grouped(model.moves_trained)));
  }
  catch_interrupts();
  for (const Phase& phase : recipe.phases) {
    const bool is_past = model.moves_trained >= end_of(phase) && &phase != &recipe.phases.back();
    if (is_past || interrupted()) continue;
    if (phase.prunes && model.moves_trained == 0) {
      throw Failure(fmt::format("--prune needs a trained network, and {} holds none",
                                printable(checkpoint.string())));
    }
    if (phase.prunes) prune(model, recipe.kilobytes * 1000);
    for (Training training(model, survival, phase, settings); !training.finished();) {
      training.run_round();
      save_checkpoint(checkpoint, model);
    }
  }
  if (interrupted()) {
    print_note(fmt::format("Stopped. The same command goes on from {}", checkpoint.string()));
  } else {
    write_weights(model, recipe, settings);
  }
}

}  // namespace

Command train_command() {
  const auto settings = std::make_shared<Settings>();
  return {
      "train",
      "Train a network by self-play and pack its weights",
      "  twenty48 train --size 3x3 --million-moves 300 --out mine\n"
      "  twenty48 play --size 3x3 --weights mine/3x3-*.t48n\n"
      "  twenty48 train --recipe coach-4x4 --threads 1",
      {size_option(settings->size),
       {"--formations",
        &settings->formations,
        "Train 4x4 mostly on experts' formations of large tiles",
        "",
        {},
        "--size"},
       {"--million-moves",
        &settings->phase.million_moves,
        "Stop at this total, a checkpoint's moves included (default: 100)",
        "N",
        {{0, 1e9}}},
       {"--rate", &settings->phase.rate, "The learning rate (default: 1)", "X", {{0, 1}}},
       {"--optimism",
        &settings->optimism,
        "The points that an unseen board is worth, on sizes below 4x4 (default: 0)",
        "X",
        {{0, 1e6}}},
       {"--kilobytes",
        &settings->kilobytes,
        "The most that the file may weigh (default: 7900)",
        "N",
        {{1, weights_file::size_limit / 1000}}},
       {"--prune", &settings->phase.prunes,
        "First drop from the checkpoint, for good, the weights that do not fit --kilobytes"},
       {"--recipe",
        &settings->recipe,
        "Train a shipped network from start to end: 4x4, late-4x4, coach-4x4, 3x4, 3x3 or 2x4",
        "NAME",
        {},
        "--size --formations --million-moves --rate --optimism --kilobytes --prune"},
       {"--seed", &settings->seed, "Any text; it decides the training games", "S"},
       {"--checkpoint", &settings->checkpoint,
        "Where to save, and to resume from if it exists (default: in the --out folder)", "FILE"},
       {"--out", &settings->out, "The folder for the weights (default: this one)", "DIR"},
       {"--threads",
        &settings->threads,
        "How many threads; each needs up to 86 MB (default: up to 4)",
        "N",
        {{1, 64}}},
       json_option(settings->json)},
      [settings] { train(*settings); }};
}

}  // namespace twenty48::cli
