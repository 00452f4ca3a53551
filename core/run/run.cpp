#include "core/run/run.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "core/run/prepare.hpp"
#include "core/training/catalog.hpp"

namespace bplab {

namespace {

class Stopwatch {
 public:
  /// Seconds since the last lap.
  double lap() {
    const auto now = std::chrono::steady_clock::now();
    return std::chrono::duration<double>(now - std::exchange(last_, now)).count();
  }

 private:
  std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

void appendRows(Matrix& to, const Matrix& rows) {
  to.conservativeResize(to.rows() + rows.rows(), Eigen::NoChange);
  to.bottomRows(rows.rows()) = rows;
}

bool isTimeUp(const Change& change) { return std::holds_alternative<TimeUp>(change.edit); }

}  // namespace

Run::Run(Setup setup)
    : setup_(std::move(setup)),
      initial_{.parameters = setup_.parameters,
               .frozen = setup_.frozen,
               .cut = {},
               .parts = split(setup_.data.targets, setup_.task, setup_.split)},
      conditions_(initial_),
      coding_(codingFor(setup_, samples(Part::train))),
      problem_(problemFor(setup_, coding_)),
      initialWeights_(startingWeights(setup_, problem_.network,
                                      coding_.encodeInputs(samples(Part::train).inputs))),
      timeline_(static_cast<double>(setup_.data.count()) *
                static_cast<double>(initialWeights_.size())) {
  // A change that cannot apply is refused now, not halfway through training.
  for (const Change& change : setup_.changes) conditions_.apply(change.edit);
  rebuild(0, initialWeights_);
  applyDueChanges();
}

void Run::advance(Epoch epochs, double seconds) {
  const bool replaysTheClock =
      std::ranges::any_of(std::span(setup_.changes).subspan(applied_), isTimeUp);
  runOrBackOff(epochs, seconds, !replaysTheClock);
}

void Run::seek(Epoch epoch) {
  jumpTowards(epoch);
  runOrBackOff(epoch - this->epoch(), infinity, false);
}

void Run::change(Edit edit) {
  const Checkpoint before = checkpoint();
  const std::size_t position = applied_;
  auto& changes = setup_.changes;
  std::vector<Change> later(changes.begin() + static_cast<Index>(position), changes.end());
  changes.resize(position);
  changes.push_back({epoch(), std::move(edit)});
  try {
    applyDueChanges();
  } catch (const InputError&) {
    changes.resize(position);
    changes.insert(changes.end(), later.begin(), later.end());
    resume(before);
    throw;
  }
  timeline_.dropFrom(epoch());
}

Checkpoint Run::checkpoint() {
  Checkpoint numbers{signature(), static_cast<double>(applied_)};
  numbers.insert(numbers.end(), trainer_->weights().begin(), trainer_->weights().end());
  Archive archive = Archive::saving(numbers);
  trainer_->keep(archive);
  return numbers;
}

void Run::resume(const Checkpoint& checkpoint) {
  Archive archive = Archive::loading(checkpoint);
  double savedSignature = 0;
  double applied = 0;
  archive(savedSignature, applied);
  if (savedSignature != signature() || applied > static_cast<double>(setup_.changes.size())) {
    throw InputError("checkpoint", "belongs to another run");
  }
  // Under later conditions, the starting weights' error might overflow.
  Vector weights(initialWeights_.size());
  archive(weights);
  rebuild(static_cast<std::size_t>(applied), weights);
  trainer_->keep(archive);
}

Samples Run::samples(Part part) const { return setup_.data.pick(rowsOf(conditions_.parts, part)); }

Samples Run::trainingRow(Index position) const {
  const std::vector<Index> rows = rowsOf(conditions_.parts, Part::train);
  if (position < 0 || position >= std::ssize(rows)) {
    throw InputError("row", "there is no training row " + std::to_string(position) + "; the " +
                                std::to_string(rows.size()) + " rows count from 0");
  }
  return setup_.data.pick(std::span(rows).subspan(position, 1));
}

/// The method and the number of weights, which together decide a checkpoint's layout.
double Run::signature() const {
  const Index method = &methodNamed(setup_.method) - methods().data();
  return static_cast<double>(initialWeights_.size() * std::ssize(methods()) + method);
}

SampleSets Run::scaledSets() const {
  SampleSets sets{coding_.encode(samples(Part::train)), coding_.encode(samples(Part::validation)),
                  coding_.encode(samples(Part::test))};
  checkTargets(problem_, sets.train.targets);
  return sets;
}

/// Goes to the latest known state that is not after `epoch`.
void Run::jumpTowards(Epoch epoch) {
  const auto* const saved = timeline_.latest(epoch);
  if (saved != nullptr && (epoch < this->epoch() || saved->first > this->epoch())) {
    resume(saved->second);
  } else if (epoch < this->epoch()) {
    rebuild(0, initialWeights_);
    applyDueChanges();
  }
}

/// A recorded change that cannot apply is named, and leaves the run at the epoch before it.
void Run::runOrBackOff(Epoch epochs, double seconds, bool obeyTimeLimit) {
  try {
    run(epochs, seconds, obeyTimeLimit);
  } catch (const InputError& error) {
    const std::string field = "changes[" + std::to_string(applied_ - 1) + "]";
    const Epoch before = epoch() - 1;
    jumpTowards(before);
    run(before - epoch(), infinity, false);
    throw InputError(field, error.what());
  }
}

void Run::run(Epoch epochs, double seconds, bool obeyTimeLimit) {
  // Reading the clock costs as much as a small epoch, so it is read about this often.
  constexpr double lapSeconds = 2e-4;
  Stopwatch stopwatch;
  Epoch lapEpochs = 1;
  while (epochs > 0 && trainer_->progress().stop == Stop::none) {
    bool checkpointDue = false;
    for (Epoch left = std::min(epochs, lapEpochs);
         left > 0 && !checkpointDue && trainer_->progress().stop == Stop::none; --left, --epochs) {
      trainer_->step();
      applyDueChanges();
      checkpointDue = timeline_.wants(epoch());
    }
    const double lap = stopwatch.lap();
    if (lap < lapSeconds) lapEpochs *= 2;
    trainer_->addSeconds(lap);
    if (checkpointDue) timeline_.add(epoch(), checkpoint());

    const Progress& progress = trainer_->progress();
    if (obeyTimeLimit && progress.stop == Stop::none &&
        progress.seconds >= trainer_->controls().time) {
      change(TimeUp{});
    }
    seconds -= lap;
    if (seconds <= 0) return;
  }
}

/// Makes a trainer at epoch 0, under the conditions that the first `changes` changes set.
void Run::rebuild(std::size_t changes, const Vector& weights) {
  conditions_ = initial_;
  setup_.data.inputs.conservativeResize(std::ssize(initial_.parts), Eigen::NoChange);
  setup_.data.targets.conservativeResize(std::ssize(initial_.parts), Eigen::NoChange);
  for (applied_ = 0; applied_ < changes; ++applied_) note(setup_.changes[applied_].edit);
  trainer_.reset();  // first, so that its memory can serve the new one
  trainer_ =
      std::make_unique<Trainer>(problem_, scaledSets(), weights, methodNamed(setup_.method),
                                conditions_.parameters, setup_.seed, conditions_.heldWeights());
}

void Run::note(const Edit& edit) {
  conditions_.apply(edit);
  if (const auto* points = std::get_if<EditPoints>(&edit)) {
    appendRows(setup_.data.inputs, points->add.inputs);
    appendRows(setup_.data.targets, points->add.targets);
  }
}

void Run::applyDueChanges() {
  while (applied_ < setup_.changes.size() && setup_.changes[applied_].epoch <= epoch()) {
    const Edit& edit = setup_.changes[applied_++].edit;
    note(edit);
    if (const auto* parameters = std::get_if<SetParameters>(&edit)) {
      trainer_->setParameters(parameters->values);
    } else if (const auto* weight = std::get_if<SetWeight>(&edit)) {
      trainer_->setWeight(weight->index, weight->value, conditions_.heldWeights());
    } else if (std::holds_alternative<EditPoints>(edit)) {
      trainer_->setSamples(scaledSets());
    } else {
      trainer_->stopForTime();
    }
  }
}

}  // namespace bplab
