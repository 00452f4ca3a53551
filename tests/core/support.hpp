#pragma once

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_exception.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "core/random.hpp"
#include "core/training/catalog.hpp"
#include "core/training/trainer.hpp"

namespace bplab::test {

using Catch::Matchers::StartsWith;
using Catch::Matchers::WithinAbs;
using Catch::Matchers::WithinRel;
using Rows = std::initializer_list<std::initializer_list<double>>;

inline Vector numbers(std::initializer_list<double> values) { return Vector{values}; }
inline Matrix rows(Rows values) { return Matrix{values}; }

/// The largest difference between entries; infinite if the shapes differ or an entry is NaN.
inline double gap(const Matrix& a, const Matrix& b) {
  if (a.rows() != b.rows() || a.cols() != b.cols()) return infinity;
  const Matrix difference = a - b;
  return difference.allFinite() ? difference.lpNorm<Eigen::Infinity>() : infinity;
}

inline Matrix randomMatrix(Random& random, Index count, Index columns, Interval range = {-1, 1}) {
  Matrix values(count, columns);
  for (double& value : values.reshaped()) value = random.uniform(range);
  return values;
}

inline Network networkOf(const std::vector<Index>& sizes,
                         const std::vector<std::string_view>& names) {
  std::vector<const Activation*> layers;
  layers.reserve(names.size());
  for (const std::string_view name : names) layers.push_back(&activationNamed(name));
  return {sizes, layers};
}

/// A problem with its samples and starting weights.
struct Example {
  Problem problem;
  SampleSets samples;
  Vector weights;

  [[nodiscard]] Trainer trainer(std::string_view method, const ParameterValues& values = {}) const {
    return {problem, samples, weights, methodNamed(method), values};
  }
};

/// A smooth function of the inputs, plus noise that a network can overfit.
inline Samples noisySamples(Random& random, Index count, Index inputs, Index outputs) {
  const Matrix x = randomMatrix(random, count, inputs);
  const Vector signal = (2 * x.rowwise().sum()).array().sin();
  return {x, signal.replicate(1, outputs) + randomMatrix(random, count, outputs, {-0.3, 0.3})};
}

/// A tansig layer and a linear output, on noisy samples. `held` rows each validate and test.
inline Example noisyFit(const std::vector<Index>& sizes, Index count, Index held = 0) {
  Random random(1, Stream::points);
  const auto draw = [&](Index n) { return noisySamples(random, n, sizes.front(), sizes.back()); };
  Problem problem{networkOf(sizes, {"tansig", "purelin"}), lossNamed("mse")};
  const Vector weights = randomMatrix(random, problem.network.weightCount(), 1);
  return {problem, {draw(count), draw(held), draw(held)}, weights};
}

inline void runEpochs(Trainer& trainer, Epoch epochs) {
  for (; epochs > 0 && trainer.progress().stop == Stop::none; --epochs) trainer.step();
}

inline Stop finish(Trainer& trainer) {
  while (trainer.progress().stop == Stop::none) trainer.step();
  return trainer.progress().stop;
}

}  // namespace bplab::test
