#include <fmt/format.h>

#include <atomic>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <functional>
#include <memory>

#include "cli/checkpoint.hpp"
#include "cli/command.hpp"
#include "cli/failure.hpp"
#include "cli/files.hpp"
#include "cli/interrupt.hpp"
#include "cli/json.hpp"
#include "cli/threads.hpp"
#include "engine/weights_file.hpp"
#include "rules/board_code.hpp"
#include "train/learner.hpp"
#include "train/packing.hpp"
#include "train/replicas.hpp"
#include "train/survival_learner.hpp"

namespace twenty48::cli {
namespace {

struct Settings {
  Size size;
  double millions = 100;
  double rate = 1;
  double optimism = 0;
  std::uint64_t kilobytes = 7900;
  std::string seed = "train";
  std::string checkpoint;
  std::string out = ".";
  int threads = std::min(core_count(), 4);
  bool formations = false;
  bool prunes = false;
  bool json = false;
};

auto learner_for(Model& model, std::uint64_t seed, const Settings& settings) {
  return std::make_shared<Learner>(model, seed, static_cast<float>(settings.rate));
}

auto learner_for(SurvivalModel& model, std::uint64_t seed, const Settings& settings) {
  return std::make_shared<SurvivalLearner>(
      model, seed, static_cast<float>(settings.rate),
      settings.formations ? Emphasis::formations : Emphasis::whole_game);
}

/// Trains in rounds. Between two rounds no thread is at work, so the model can be saved.
template <typename AnyModel>
class Training {
 public:
  Training(AnyModel& model, const Settings& settings)
      : model_(model),
        replicas_(model, settings.threads),
        goal_(static_cast<std::uint64_t>(settings.millions * 1e6)) {
    // A resumed run must not repeat the games of the first.
    const std::uint64_t seed = mix(hash_bytes(settings.seed)) + model.moves_trained;
    for (int thread = 0; thread < settings.threads; ++thread) {
      learners_.emplace_back(
          [learner = learner_for(replicas_[thread], random_at(seed, thread), settings)](
              std::uint64_t moves) { return learner->train(moves); });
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

  AnyModel& model_;
  Replicas<AnyModel> replicas_;
  std::uint64_t goal_;
  std::vector<std::function<TrainingTally(std::uint64_t moves)>> learners_;
};

void write_weights(const auto& model, const Settings& settings) {
  const Bytes file = pack_weights(model, settings.kilobytes * 1000);
  const std::uint64_t checksum =
      read_little_endian(std::span(file).last(weights_file::checksum_bytes));
  const auto path = std::filesystem::path(settings.out) / weights_name(model.shape.size, checksum);
  write_file(path, file);
  if (file.size() > settings.kilobytes * 1000) {
    print_note(
        fmt::format("The file is larger than --kilobytes {}: this network needs {} at least.",
                    settings.kilobytes, (file.size() + 999) / 1000));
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

void train_model(auto model, const Settings& settings) {
  ensure_writable(settings.out);
  const std::filesystem::path checkpoint =
      settings.checkpoint.empty()
          ? std::filesystem::path(settings.out) / (size_code(model.shape.size) + ".checkpoint")
          : std::filesystem::path(settings.checkpoint);
  ensure_writable(std::filesystem::absolute(checkpoint).parent_path());
  if (std::filesystem::exists(checkpoint)) {
    load_checkpoint(checkpoint, model.shape, model.memory());
    print_note(fmt::format("Resuming {} after {} moves", checkpoint.string(),
                           grouped(model.moves_trained)));
  }
  if (settings.prunes) {
    if (model.moves_trained == 0) {
      throw Failure(fmt::format("--prune needs a trained network, and {} holds none",
                                printable(checkpoint.string())));
    }
    prune(model, settings.kilobytes * 1000);
  }
  catch_interrupts();
  for (Training training(model, settings); !training.finished();) {
    training.run_round();
    save_checkpoint(checkpoint, model.shape, model.memory());
  }
  if (interrupted()) {
    print_note(fmt::format("Stopped. The same command goes on from {}", checkpoint.string()));
  } else {
    write_weights(model, settings);
  }
}

void train(const Settings& settings) {
  const auto shape = shape_for(settings.size);
  if (!shape) {
    throw Failure(fmt::format("there is no network for {}; the sizes are 4x4, 3x4, 3x3 and 2x4",
                              size_code(settings.size)));
  }
  if (!shape->values_survival()) {
    train_model(Model(*shape, static_cast<float>(settings.optimism)), settings);
    return;
  }
  if (settings.optimism > 0) print_note("--optimism has no effect on 4x4.");
  train_model(SurvivalModel(*shape), settings);
}

}  // namespace

Command train_command() {
  const auto settings = std::make_shared<Settings>();
  return {
      "train",
      "Train a network by self-play and pack its weights",
      "  twenty48 train --size 3x3 --million-moves 300 --out mine\n"
      "  twenty48 play --size 3x3 --weights mine/3x3-*.t48n",
      {size_option(settings->size),
       {"--formations",
        &settings->formations,
        "Train 4x4 mostly on experts' formations of large tiles",
        "",
        {},
        "--size"},
       {"--million-moves",
        &settings->millions,
        "Stop at this total, a checkpoint's moves included (default: 100)",
        "N",
        {{0, 1e9}}},
       {"--rate", &settings->rate, "The learning rate (default: 1)", "X", {{0, 1}}},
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
       {"--prune", &settings->prunes,
        "First drop from the checkpoint, for good, the weights that do not fit --kilobytes"},
       {"--seed", &settings->seed, "Any text; it decides the training games", "S"},
       {"--checkpoint", &settings->checkpoint,
        "Where to save, and to resume from if it exists (default: in the --out folder)", "FILE"},
       {"--out", &settings->out, "The folder for the weights (default: this one)", "DIR"},
       {"--threads",
        &settings->threads,
        "How many threads; each needs up to 240 MB (default: up to 4)",
        "N",
        {{1, 64}}},
       json_option(settings->json)},
      [settings] { train(*settings); }};
}

}  // namespace twenty48::cli
