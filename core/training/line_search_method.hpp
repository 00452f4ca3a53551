#pragma once

#include <algorithm>

#include "core/training/line_search.hpp"
#include "core/training/method.hpp"

namespace bplab {

/// A method whose epoch is one direction and one search along it. The first direction is straight
/// downhill, and so is any that follows a reset; the methods differ in how they turn after that.
class LineSearchMethod : public Method {
 public:
  LineSearchMethod(const Dimensions& size, Search kind)
      : Method(size), kind_(kind), search_(size.weights, kind) {}

  Outcome step(Objective& objective, Point& here) final {
    if (sinceReset_ > 0) {
      y_ = here.gradient - oldG_;
      const LastStep last{here.gradient, oldG_, s_, y_, static_cast<Index>(sinceReset_)};
      if (turn(d_, last) && descend(objective, here)) return Outcome::accepted;
    }
    sinceReset_ = 0;
    d_ = -here.gradient;
    return descend(objective, here) ? Outcome::accepted : Outcome::minStep;
  }

 protected:
  struct LastStep {
    /// The gradient after the step, and before it.
    const Vector& g;
    const Vector& oldG;
    /// The change in the weights, and in the gradient.
    const Vector& s;
    const Vector& y;
    /// Steps since the direction was last straight downhill, that one included.
    Index sinceReset;
  };

 private:
  /// Turns the last direction `d` into the next one, or returns false to ask for a reset.
  virtual bool turn(Vector& d, const LastStep& last) = 0;

  bool descend(Objective& objective, Point& here) {
    const double slope = here.gradient.dot(d_);
    if (!(slope < 0)) return false;
    oldG_ = here.gradient;
    const double step = search_.run(objective, here, d_, firstStep(slope));
    s_ = step * d_;
    lastFall_ = step * slope;
    ++sinceReset_;
    return step > 0;
  }

  [[nodiscard]] double firstStep(double slope) const {
    // A quasi-Newton direction has a natural length; otherwise expect the last step's fall again.
    if (kind_ == Search::loose && sinceReset_ > 0) return 1;
    const double unitMove = 1 / d_.norm();
    return std::min(lastFall_ < 0 ? lastFall_ / slope : 1, unitMove);
  }

  Search kind_;
  LineSearch search_;
  Vector& d_ = vector();
  Vector& s_ = vector();
  Vector& oldG_ = vector();
  double& sinceReset_ = number();
  double& lastFall_ = number();
  Vector y_ = Vector(size().weights);
};

}  // namespace bplab
