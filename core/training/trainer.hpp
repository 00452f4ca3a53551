#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/training/controls.hpp"
#include "core/training/history.hpp"
#include "core/training/method.hpp"
#include "core/training/network_objective.hpp"

namespace bplab {

enum class Stop : std::uint8_t {
  none,
  goal,
  epochs,
  time,
  minGrad,
  muMax,
  minStep,
  validation,
  diverged,
};

/// Scaled samples; `validation` and `test` may be empty.
struct SampleSets {
  Samples train;
  Samples validation;
  Samples test;
};

struct Progress {
  Epoch epoch = 0;
  Stop stop = Stop::none;
  Epoch rejectedSteps = 0;
  Epoch validationFailures = 0;
  Epoch bestEpoch = 0;
  /// Stopping went back to the weights of `bestEpoch`.
  bool restored = false;
  /// Computing time.
  double seconds = 0;
};

/// The driver of every method: it owns the stop rules, validation and the history.
/// `step` allocates nothing.
class Trainer {
 public:
  Trainer(Problem problem, SampleSets samples, const Vector& weights, const MethodInfo& method,
          ParameterValues parameters, Seed seed = 0, std::vector<Index> frozen = {});

  /// Runs one epoch, unless training has stopped.
  void step();

  // Each of these takes effect at once, and lifts a stop that no longer holds.
  void setParameters(const ParameterValues& values);
  void setWeight(Index index, double value, std::vector<Index> frozen);
  void setSamples(SampleSets samples);

  /// The clock is the caller's, so that a replay can do without it.
  void addSeconds(double seconds) { progress_.seconds += seconds; }
  void stopForTime();

  [[nodiscard]] const Progress& progress() const { return progress_; }
  [[nodiscard]] const MethodInfo& method() const { return *info_; }
  [[nodiscard]] const Controls& controls() const { return controls_; }
  [[nodiscard]] const Vector& weights() const { return here_.weights; }
  [[nodiscard]] double error() const { return here_.loss; }
  [[nodiscard]] double rate() const { return method_->get(info_->rate); }
  [[nodiscard]] bool validates() const { return validation_ != nullptr; }
  [[nodiscard]] Objective& objective() { return *train_; }
  [[nodiscard]] double gradientNorm();
  /// The thinned records, ending with the current epoch's.
  [[nodiscard]] std::vector<Record> history();

  /// Saves or loads all that changes as training goes on.
  void keep(Archive& archive);

 private:
  void useSamples(SampleSets samples, std::vector<Index> frozen);
  void restartMethod();
  void startAfresh();
  void evaluate();
  void validate();
  void conclude(Outcome outcome);
  void restoreBest();
  [[nodiscard]] bool hasDiverged() const;
  [[nodiscard]] Stop stopRule(Outcome outcome);
  [[nodiscard]] Record record();

  Problem problem_;
  const MethodInfo* info_;
  ParameterValues parameters_;
  Controls controls_;
  Dimensions size_;
  std::unique_ptr<Objective> train_;
  std::unique_ptr<Objective> validation_;
  std::unique_ptr<Objective> test_;
  std::unique_ptr<Method> method_;

  Point here_;
  Vector lastWeights_;
  Vector bestWeights_;
  double validationLoss_ = absent;
  double bestValidationLoss_ = infinity;
  double runawayLoss_ = infinity;
  Progress progress_;
  History history_;
  /// The current epoch as it was before stopping went back to the best weights.
  Record finalRecord_{};
};

}  // namespace bplab
