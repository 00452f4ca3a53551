#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "core/run/conditions.hpp"
#include "core/run/model.hpp"
#include "core/run/setup.hpp"
#include "core/run/timeline.hpp"
#include "core/training/trainer.hpp"

namespace bplab {

/// An experiment in progress: the trainer, the changes made along the way, and rewinding.
/// The same set-up always gives the same bits, however its epochs are reached.
class Run {
 public:
  explicit Run(Setup setup);

  /// Runs up to `epochs` epochs, or until `seconds` have passed.
  void advance(Epoch epochs, double seconds = infinity);
  /// Goes to an epoch, or as near as training gets, whatever the time limit.
  void seek(Epoch epoch);
  /// Applies an edit now, in place of any later changes. If it throws, nothing has changed.
  void change(Edit edit);

  [[nodiscard]] Checkpoint checkpoint();
  void resume(const Checkpoint& checkpoint);

  [[nodiscard]] Trainer& trainer() { return *trainer_; }
  [[nodiscard]] Model model() const { return {problem_, coding_, trainer_->weights()}; }
  [[nodiscard]] const Conditions& conditions() const { return conditions_; }
  /// In their own units.
  [[nodiscard]] Samples samples(Part part) const;
  [[nodiscard]] Samples trainingRow(Index position) const;

 private:
  [[nodiscard]] Epoch epoch() const { return trainer_->progress().epoch; }
  [[nodiscard]] double signature() const;
  [[nodiscard]] SampleSets scaledSets() const;
  void jumpTowards(Epoch epoch);
  void runOrBackOff(Epoch epochs, double seconds, bool obeyTimeLimit);
  void run(Epoch epochs, double seconds, bool obeyTimeLimit);
  void rebuild(std::size_t changes, const Vector& weights);
  void note(const Edit& edit);
  void applyDueChanges();

  /// Its data grows as points are added.
  Setup setup_;
  Conditions initial_;
  Conditions conditions_;
  Coding coding_;
  Problem problem_;
  Vector initialWeights_;
  Timeline timeline_;
  std::unique_ptr<Trainer> trainer_;
  /// How many of the set-up's changes are in force.
  std::size_t applied_ = 0;
};

}  // namespace bplab
