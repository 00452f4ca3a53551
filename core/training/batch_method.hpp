#pragma once

#include <vector>

#include "core/training/method.hpp"

namespace bplab {

/// A method that can update after each sample, after each mini-batch, or once an epoch.
class BatchMethod : public Method, protected UpdateRule {
 public:
  using Method::Method;

  Outcome step(Objective& objective, Point& here) final {
    const Index rows = size().rows;
    if (batch_ == 0 || batch_ >= static_cast<double>(rows)) {
      update(here.weights, here.gradient);
      objective.evaluate(here);
      return Outcome::accepted;
    }

    const bool shuffled = shuffle_ != 0;
    if (shuffled) {
      Random(size().seed, Stream::shuffle, static_cast<std::uint64_t>(++shuffles_)).permute(order_);
    }
    objective.sweep(here.weights, static_cast<Index>(batch_), shuffled ? order_.data() : nullptr,
                    here.gradient, *this);
    objective.measure(here);
    return Outcome::accepted;
  }

 private:
  /// Rows in each update; 0 means all of them.
  const double& batch_ = parameter({"batch", 0, 0, infinity, Parameter::Kind::whole});
  const double& shuffle_ = parameter({"shuffle", 0, 0, 1, Parameter::Kind::flag});
  double& shuffles_ = number();
  std::vector<Index> order_ = std::vector<Index>(size().rows);
};

}  // namespace bplab
