#include "core/training/trainer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace bplab {

namespace {

/// An error this many times the starting one never comes back, and soon overflows.
constexpr double runawayFactor = 1e30;

std::unique_ptr<Objective> objectiveIfAny(const Problem& problem, Samples samples) {
  return samples.count() == 0 ? nullptr : makeObjective(problem, std::move(samples));
}

double lossIfAny(Objective* objective, const Vector& weights) {
  return objective == nullptr ? absent : finite(objective->loss(weights));
}

}  // namespace

Trainer::Trainer(Problem problem, SampleSets samples, const Vector& weights,
                 const MethodInfo& method, ParameterValues parameters, Seed seed,
                 std::vector<Index> frozen)
    : problem_(std::move(problem)),
      info_(&method),
      parameters_(std::move(parameters)),
      controls_(method, parameters_),
      size_{.weights = weights.size(), .seed = seed},
      here_(weights.size()),
      lastWeights_(weights),
      bestWeights_(weights) {
  here_.weights = weights;
  useSamples(std::move(samples), std::move(frozen));
  startAfresh();
}

void Trainer::step() {
  if (progress_.stop != Stop::none) return;
  lastWeights_ = here_.weights;
  const Outcome outcome = method_->step(*train_, here_);
  ++progress_.epoch;
  progress_.rejectedSteps += method_->retries() + (outcome == Outcome::rejected ? 1 : 0);

  if (hasDiverged()) {
    here_.weights = lastWeights_;
    train_->evaluate(here_);
    progress_.stop = Stop::diverged;
    return;
  }
  validate();
  conclude(outcome);
}

void Trainer::setParameters(const ParameterValues& values) {
  for (const auto& [name, value] : values) parameters_[name] = value;
  controls_ = Controls(*info_, parameters_);
  // In both cases the method remembers weights other than those now held.
  if (progress_.restored || progress_.stop == Stop::diverged) restartMethod();
  method_->set(values);
  evaluate();
  validationLoss_ = lossIfAny(validation_.get(), here_.weights);
  conclude(Outcome::accepted);
}

void Trainer::setWeight(Index index, double value, std::vector<Index> frozen) {
  here_.weights[index] = value;
  train_->frozen = std::move(frozen);
  startAfresh();
}

void Trainer::setSamples(SampleSets samples) {
  useSamples(std::move(samples), train_->frozen);
  startAfresh();
}

void Trainer::stopForTime() {
  if (progress_.stop != Stop::none) return;
  progress_.stop = Stop::time;
  restoreBest();
}

double Trainer::gradientNorm() {
  if (!here_.wholeGradient) train_->evaluate(here_);
  return finite(here_.gradient.norm());
}

std::vector<Record> Trainer::history() {
  std::vector<Record> records = history_.records();
  const Record last = progress_.restored ? finalRecord_ : record();
  if (records.back().epoch == last.epoch) records.pop_back();
  records.push_back(last);
  return records;
}

void Trainer::keep(Archive& archive) {
  archive(progress_.epoch, progress_.stop, progress_.rejectedSteps, progress_.validationFailures,
          progress_.bestEpoch, progress_.restored, progress_.seconds);
  archive(here_.weights, here_.gradient, here_.value, here_.loss, here_.wrong, here_.wholeGradient);
  archive(bestWeights_, validationLoss_, bestValidationLoss_, runawayLoss_);
  finalRecord_.keep(archive);
  method_->keep(archive);
  history_.keep(archive);
}

void Trainer::useSamples(SampleSets samples, std::vector<Index> frozen) {
  size_.rows = samples.train.count();
  size_.terms = samples.train.targets.size();
  train_ = makeObjective(problem_, std::move(samples.train));
  train_->frozen = std::move(frozen);
  validation_ = objectiveIfAny(problem_, std::move(samples.validation));
  test_ = objectiveIfAny(problem_, std::move(samples.test));
}

void Trainer::restartMethod() {
  method_.reset();  // first, so that two large matrices never exist at once
  method_ = info_->create(size_);
  method_->set(parameters_);
}

/// New weights or samples make the method's memory and the best validation error meaningless.
void Trainer::startAfresh() {
  restartMethod();
  evaluate();
  runawayLoss_ = runawayFactor * std::max(here_.value, 1.0);
  bestValidationLoss_ = infinity;
  validate();
  conclude(Outcome::accepted);
}

void Trainer::evaluate() {
  train_->penalty = {controls_.l1, controls_.l2};
  train_->evaluate(here_);
  if (!std::isfinite(here_.value)) {
    throw InputError("scale", "the error overflows; scale the data, or use smaller weights");
  }
}

void Trainer::validate() {
  if (!validates()) return;
  validationLoss_ = lossIfAny(validation_.get(), here_.weights);
  if (validationLoss_ < bestValidationLoss_) {
    bestValidationLoss_ = validationLoss_;
    bestWeights_ = here_.weights;
    progress_.bestEpoch = progress_.epoch;
    progress_.validationFailures = 0;
  } else if (validationLoss_ > bestValidationLoss_) {
    // A tie is no failure: a rejected step leaves the best weights as they were.
    ++progress_.validationFailures;
  }
}

void Trainer::conclude(Outcome outcome) {
  if (history_.wants(progress_.epoch)) history_.add(record());
  progress_.restored = false;
  progress_.stop = stopRule(outcome);
  // Weights that meet the goal are what was asked for.
  if (progress_.stop != Stop::none && progress_.stop != Stop::goal) restoreBest();
}

void Trainer::restoreBest() {
  if (!validates() || controls_.maxFail == 0 || progress_.bestEpoch == progress_.epoch) return;
  finalRecord_ = record();
  progress_.restored = true;
  here_.weights = bestWeights_;
  train_->evaluate(here_);
}

bool Trainer::hasDiverged() const {
  return !(here_.value <= runawayLoss_) || !std::isfinite(here_.value) ||
         !std::isfinite(here_.weights.squaredNorm());
}

Stop Trainer::stopRule(Outcome outcome) {
  if (here_.loss <= controls_.goal) return Stop::goal;
  if (static_cast<double>(progress_.epoch) >= controls_.epochs) return Stop::epochs;
  // Part of the gradient is never longer than all of it, so the rest is seldom needed.
  if (here_.gradient.norm() < controls_.minGrad && gradientNorm() < controls_.minGrad) {
    return Stop::minGrad;
  }
  if (outcome == Outcome::muMax) return Stop::muMax;
  if (outcome == Outcome::minStep) return Stop::minStep;
  const auto failures = static_cast<double>(progress_.validationFailures);
  return controls_.maxFail > 0 && failures >= controls_.maxFail ? Stop::validation : Stop::none;
}

Record Trainer::record() {
  return {.epoch = static_cast<double>(progress_.epoch),
          .train = here_.loss,
          .validation = validationLoss_,
          .test = lossIfAny(test_.get(), here_.weights),
          .gradient = here_.wholeGradient ? finite(here_.gradient.norm()) : absent,
          .rate = rate(),
          .wrong = problem_.task == Task::regression ? absent : static_cast<double>(here_.wrong)};
}

}  // namespace bplab
