// Metrics, the baseline, statistics and maps, against values worked by hand or by definition.
#include "core/analysis/baseline.hpp"
#include "core/analysis/maps.hpp"
#include "core/analysis/metrics.hpp"
#include "core/analysis/statistics.hpp"
#include "tests/core/reference.hpp"

namespace bplab::test {

TEST_CASE("fit metrics, at any magnitude") {
  for (const double unit : {1.0, 1e300, 1e-300}) {
    const FitMetrics fit = fitMetrics(unit * numbers({1, 2, 4, 5}), unit * numbers({2, 2, 3, 7}));
    CHECK_THAT(fit.rmse, WithinRel(unit * std::sqrt(1.5), 1e-14));
    CHECK_THAT(fit.mae, WithinRel(unit, 1e-14));
    CHECK_THAT(fit.mape, WithinRel(41.25, 1e-14));
    CHECK_THAT(fit.r, WithinRel(11 / std::sqrt(170.0), 1e-14));
    CHECK_THAT(fit.r2, WithinRel(0.4, 1e-14));
  }
  CHECK(fitMetrics(numbers({1, 2, 4, 5}), numbers({2, 2, 3, 7})).mse == 1.5);
}

TEST_CASE("undefined fit metrics are absent") {
  CHECK(std::isnan(fitMetrics(numbers({0, 1}), numbers({1, 1})).mape));
  CHECK(std::isnan(fitMetrics(numbers({0, 1}), numbers({1, 1})).r));
  CHECK(std::isnan(fitMetrics(numbers({0.1, 0.1, 0.1}), numbers({1, 2, 3})).r2));
}

TEST_CASE("class metrics") {
  const ClassMetrics labels =
      classMetrics(rows({{1, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}),
                   rows({{.8, .1, .1}, {.3, .6, .1}, {.2, .7, .1}, {.1, .5, .4}}), Task::labels);
  CHECK(gap(labels.confusion, rows({{1, 1, 0}, {0, 1, 0}, {0, 1, 0}})) == 0);
  CHECK(labels.accuracy == 0.5);
  CHECK(gap(labels.recall, numbers({0.5, 1, 0})) == 0);
  CHECK(gap(labels.precision.head(2), numbers({1, 1.0 / 3})) == 0);
  CHECK(std::isnan(labels.precision[2]));
}

TEST_CASE("an output of exactly zero has the wrong sign, in metrics and in the history") {
  const Samples samples{numbers({0, 0, 2, -1, 3}), numbers({1, -1, 1, -1, -1})};
  CHECK(classMetrics(samples.targets, samples.inputs, Task::signs).wrong == 3);
  const Example identity{{networkOf({1, 1}, {"purelin"}), lossNamed("mse"), Task::signs},
                         {samples, {}, {}},
                         numbers({1, 0})};
  CHECK(identity.trainer("traingd").history().back().wrong == 3);
}

TEST_CASE("the area under a ROC curve is the share of pairs in the right order") {
  Random random(7, Stream::points);
  const Vector targets = randomMatrix(random, 60, 1).cwiseSign();
  const Vector scores = (randomMatrix(random, 60, 1, {-4, 4}) + targets).array().round();
  double ordered = 0;
  double pairs = 0;
  for (Index i = 0; i < 60; ++i) {
    for (Index j = 0; j < 60; ++j) {
      if (targets[i] <= targets[j]) continue;
      ++pairs;
      ordered += (Eigen::numext::sign(scores[i] - scores[j]) + 1) / 2;
    }
  }
  for (const Index positive : {0, 1}) {
    const RocCurve curve = rocCurve(targets, scores, Task::signs, positive);
    CHECK_THAT(curve.area, WithinRel(ordered / pairs, 1e-13));
    CHECK(curve.truePositiveRate.back() == 1);
    CHECK(curve.falsePositiveRate.back() == 1);
  }
  CHECK(std::isnan(rocCurve(Vector::Ones(60), scores, Task::signs, 1).area));
}

TEST_CASE("the baseline is the least-squares line, even with repeated and constant inputs") {
  // The line through (1, 6), (2, 5), (3, 7) and (4, 10) is 3.5 + 1.4x.
  const Samples samples{rows({{1, 2, 9}, {2, 4, 9}, {3, 6, 9}, {4, 8, 9}}),
                        rows({{6, 1}, {5, 2}, {7, 3}, {10, 4}})};
  const LinearBaseline baseline(samples, Task::regression);
  CHECK(gap(baseline.predict(rows({{0, 0, 9}, {10, 20, 9}})), rows({{3.5, 0}, {17.5, 10}})) < 1e-7);
}

TEST_CASE("quartiles and histograms") {
  const Summary summary = summarise(numbers({8, 1, 4, 2}));
  CHECK(gap(numbers({summary.min, summary.lowerQuartile, summary.median, summary.upperQuartile,
                     summary.max, summary.mean}),
            numbers({1, 1.75, 3, 5, 8, 3.75})) == 0);

  const Histogram bins = histogram(numbers({0, 0.5, 1, 3.9, 4}), 4);
  CHECK(gap(bins.edges, numbers({0, 1, 2, 3, 4})) == 0);
  CHECK(gap(bins.counts, numbers({2, 1, 0, 2})) == 0);
  for (const double same : {0.0, 5e-324, finite(infinity), finite(-infinity)}) {
    CHECK(histogram(numbers({same, same}), 3).edges.allFinite());
    CHECK(histogram(numbers({same, same}), 3).counts.sum() == 2);
  }
}

TEST_CASE("grids and error surfaces run x fastest") {
  const std::array axes{Axis{{0, 2}, 3}, Axis{{5, 6}, 2}};
  const Matrix grid = gridOf(axes);
  CHECK(gap(grid, rows({{0, 5}, {1, 5}, {2, 5}, {0, 6}, {1, 6}, {2, 6}})) == 0);

  const Example fit = noisyFit({2, 3, 1}, 11);
  const Vector surface = errorSurface(*makeObjective(fit.problem, fit.samples.train), fit.weights,
                                      {4, axes[0]}, {10, axes[1]});
  for (Index i = 0; i < grid.rows(); ++i) {
    Vector weights = fit.weights;
    weights[4] = grid(i, 0);
    weights[10] = grid(i, 1);
    CHECK_THAT(surface[i],
               WithinRel(reference::loss(fit.problem, weights, fit.samples.train), 1e-12));
  }
}

TEST_CASE("neuron maps end in the outputs, and their terms add up to them") {
  const Example fit = noisyFit({2, 3, 1}, 300);
  const Samples& samples = fit.samples.train;
  const Coding coding(samples, Task::regression, {}, Scale::none, activationNamed("purelin"));
  const NeuronMaps maps = neuronMaps({fit.problem, coding, fit.weights}, samples.inputs);
  const Matrix outputs = reference::outputs(fit.problem.network, fit.weights, samples.inputs);
  CHECK(gap(maps.layers.back(), outputs) < 1e-14);
  CHECK(gap(maps.terms.rowwise().sum(), outputs) < 1e-14);
}

}  // namespace bplab::test
