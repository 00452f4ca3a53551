#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/data/samples.hpp"
#include "core/data/scaling.hpp"
#include "core/network/activation.hpp"

namespace bplab {

/// An extra input computed from the first two.
struct Feature {
  std::string_view name;
  Index inputsNeeded;
  double (*value)(double x, double y);
};

inline constexpr std::array features{
    Feature{"x^2", 1, [](double x, double) { return x * x; }},
    Feature{"y^2", 2, [](double, double y) { return y * y; }},
    Feature{"xy", 2, [](double x, double y) { return x * y; }},
    Feature{"sin x", 1, [](double x, double) { return std::sin(x); }},
    Feature{"sin y", 2, [](double, double y) { return std::sin(y); }},
};

enum class Scale : std::uint8_t { minmax, premnmx, standard, none };

/// The way from the data's own units to the network's and back. It is fitted on the training rows
/// alone, and then serves all other rows unchanged.
class Coding {
 public:
  Coding(const Samples& training, Task task, std::vector<const Feature*> features, Scale scale,
         const Activation& output);
  /// One that was fitted before.
  Coding(std::vector<const Feature*> features, Vector fill, Scaling inputs, Scaling targets)
      : features_(std::move(features)),
        fill_(std::move(fill)),
        inputs_(std::move(inputs)),
        targets_(std::move(targets)) {}

  /// Fills missing inputs, adds the features, and scales.
  [[nodiscard]] Matrix encodeInputs(Matrix inputs) const;
  [[nodiscard]] Samples encode(Samples samples) const;

  /// What stands in for a missing input: its mean over the training rows.
  [[nodiscard]] const Vector& fill() const { return fill_; }
  [[nodiscard]] const Scaling& inputs() const { return inputs_; }
  [[nodiscard]] const Scaling& targets() const { return targets_; }

 private:
  [[nodiscard]] Matrix expand(Matrix inputs) const;

  std::vector<const Feature*> features_;
  Vector fill_;
  Scaling inputs_;
  Scaling targets_;
};

}  // namespace bplab
