#include "core/training/line_search.hpp"

#include <cmath>
#include <utility>

namespace bplab {

namespace {

constexpr int mostTrials = 30;
constexpr double enoughDecrease = 1e-4;

/// The error and its slope at one step along the line.
struct Probe {
  double step;
  double value;
  double slope;
};

struct NextStep {
  double step;
  /// False when it is only a safe guess.
  bool interpolated;
};

/// The minimum of the cubic through both probes' values and slopes; NaN if it has none.
double cubicMinimum(const Probe& a, const Probe& b) {
  const double width = b.step - a.step;
  const double bend = a.slope + b.slope - 3 * (b.value - a.value) / width;
  const double root = std::copysign(std::sqrt(bend * bend - a.slope * b.slope), width);
  return b.step - width * (b.slope + root - bend) / (b.slope - a.slope + 2 * root);
}

NextStep extend(const Probe& earlier, const Probe& lowest) {
  const double step = cubicMinimum(earlier, lowest);
  if (step > lowest.step && step <= 10 * lowest.step) return {step, true};
  return {4 * lowest.step, false};
}

NextStep zoom(const Probe& lowest, const Probe& other, bool stalled) {
  const double width = other.step - lowest.step;
  const double share = (cubicMinimum(lowest, other) - lowest.step) / width;
  if (stalled) return {lowest.step + width / 2, false};
  if (share > 0 && share < 1) return {lowest.step + share * width, true};
  return {lowest.step + width / 10, false};
}

}  // namespace

double LineSearch::run(Objective& objective, Point& here, const Vector& direction,
                       double firstStep) {
  const Probe start{0, here.value, here.gradient.dot(direction)};
  const double flatSlope = (kind_ == Search::tight ? 0.1 : 0.9) * -start.slope;
  // Once `bracketed`, a minimum lies between `lowest` and `other`.
  Probe lowest = start;
  Probe other = start;
  bool bracketed = false;
  double lastWidth = infinity;
  double widthBefore = infinity;
  NextStep next{firstStep, false};

  for (int trials = 0; trials < mostTrials; ++trials) {
    trial_.weights = here.weights + next.step * direction;
    if (bracketed && trial_.weights == here.weights) break;
    objective.evaluate(trial_);
    const Probe probe{next.step, trial_.value, trial_.gradient.dot(direction)};

    if (probe.value <= start.value + enoughDecrease * probe.step * start.slope &&
        probe.value < lowest.value) {
      const bool passedMinimum = probe.slope * (probe.step - lowest.step) >= 0;
      if (passedMinimum || !bracketed) other = lowest;
      bracketed = bracketed || passedMinimum;
      lowest = probe;
      std::swap(best_, trial_);
    } else {
      other = probe;
      bracketed = true;
    }
    const bool refined = kind_ == Search::loose || trials > 3 || next.interpolated;
    if (lowest.slope == 0 || (std::abs(lowest.slope) <= flatSlope && refined)) break;

    if (bracketed) {
      const double width = std::abs(other.step - lowest.step);
      next = zoom(lowest, other, width > widthBefore / 2);
      widthBefore = std::exchange(lastWidth, width);
    } else {
      next = extend(other, lowest);
    }
  }

  if (lowest.step > 0) std::swap(here, best_);
  return lowest.step;
}

}  // namespace bplab
