// Starting weights, scaling, splitting and the generated data sets.
#include <numbers>

#include "core/data/coding.hpp"
#include "core/data/data_sets.hpp"
#include "core/data/split.hpp"
#include "core/network/initial_weights.hpp"
#include "tests/core/support.hpp"

namespace bplab::test {

namespace {

/// One layer's starting weights: a row a neuron, its bias last.
Matrix start(std::string_view rule, const std::vector<Interval>& inputs, Index neurons,
             std::string_view activation = "tansig", Seed seed = 1) {
  const Network network = networkOf({std::ssize(inputs), neurons}, {activation});
  const Vector weights =
      initialWeights(network, named(initializers(), rule, "init"), inputs, {2, 3}, seed);
  return network.output().of(weights);
}

Coding codingOf(const Samples& training, Scale scale, std::string_view output = "purelin") {
  return {training, Task::regression, {}, scale, activationNamed(output)};
}

Samples generated(std::string_view name, const ParameterValues& values = {}, Seed seed = 1) {
  return generate(named(dataSets(), name, "name"), values, seed).samples;
}

SplitPlan fractions(double validation, double test) {
  return {.validation = {validation, {}}, .test = {test, {}}};
}

}  // namespace

TEST_CASE("Nguyen-Widrow: five tansig neurons on [-1, 1]") {
  const Matrix w = start("nguyen-widrow", {{-1, 1}}, 5);
  CHECK(gap(w.col(0).cwiseAbs(), Vector::Constant(5, 7)) < 1e-14);
  CHECK(gap(w.col(1).cwiseProduct(w.col(0).cwiseSign()), numbers({-7, -3.5, 0, 3.5, 7})) < 1e-14);
}

TEST_CASE("Nguyen-Widrow gives the same neurons whatever the inputs' units") {
  const Matrix unit = start("nguyen-widrow", {{-1, 1}, {-1, 1}}, 9, "logsig");
  const Matrix own = start("nguyen-widrow", {{0, 10}, {-300, -100}}, 9, "logsig");
  CHECK(gap(unit.leftCols(2).rowwise().norm(), Vector::Constant(9, 0.7 * 3 * 4)) < 1e-13);
  CHECK(gap(own * numbers({10, -300, 1}), unit * numbers({1, -1, 1})) < 1e-13);
  CHECK(start("nguyen-widrow", {{-1, 1}, {4, 4}}, 3).col(1).isZero(0));
}

TEST_CASE("the other starts have their stated ranges and variances") {
  const std::vector inputs(100, Interval{-1, 1});
  const Matrix uniform = start("uniform", inputs, 200);
  CHECK_THAT(uniform.minCoeff(), WithinAbs(2.0005, 0.0005));
  CHECK_THAT(uniform.maxCoeff(), WithinAbs(2.9995, 0.0005));
  for (const auto& [rule, variance] : {std::pair{"xavier", 2.0 / 300}, {"he", 2.0 / 100}}) {
    const Matrix w = start(rule, inputs, 200);
    CHECK_THAT(w.leftCols(100).mean(), WithinAbs(0, 0.03 * std::sqrt(variance)));
    CHECK_THAT(w.leftCols(100).cwiseAbs2().mean(), WithinRel(variance, 0.04));
    CHECK(w.col(100).isZero(0));
    CHECK(gap(w, start(rule, inputs, 200, "tansig", 2)) > 0);
  }
  CHECK(start("zero", inputs, 3).isZero(0));
}

TEST_CASE("min-max scaling reuses the training range, without clipping") {
  const Scaling scaling = Scaling::between(rangesOf(numbers({1, 2, 4})), {-1, 1});
  CHECK(gap(scaling.apply(numbers({1, 2, 4})), numbers({-1, -1.0 / 3, 1})) < 1e-15);
  CHECK(gap(scaling.apply(numbers({5, 2, 3})), numbers({5.0 / 3, -1.0 / 3, 1.0 / 3})) < 1e-15);
  CHECK(gap(scaling.undo(numbers({5.0 / 3, -1})), numbers({5, 1})) < 1e-15);
}

TEST_CASE("minmax sends targets where the output can reach, and premnmx to [-1, 1]") {
  const Samples samples{numbers({0, 5, 10}), numbers({10, 20, 30})};
  const auto targets = [&](Scale scale, std::string_view output) {
    return codingOf(samples, scale, output).encode(samples).targets;
  };
  CHECK(gap(targets(Scale::minmax, "logsig"), numbers({0, 0.5, 1})) == 0);
  CHECK(gap(targets(Scale::minmax, "purelin"), numbers({-1, 0, 1})) == 0);
  CHECK(gap(targets(Scale::premnmx, "logsig"), numbers({-1, 0, 1})) == 0);
  CHECK(gap(targets(Scale::none, "logsig"), samples.targets) == 0);
}

TEST_CASE("standard scaling uses the sample deviation, at any magnitude") {
  const Vector values = numbers({2, 4, 4, 4, 5, 5, 7, 9});
  const Vector expected = (values.array() - 5) / std::sqrt(32.0 / 7);
  for (const double unit : {1.0, 1e300, 1e-300}) {
    CHECK(gap(Scaling::standard(unit * values).apply(unit * values), expected) < 1e-14);
  }
}

TEST_CASE("a constant column goes to the middle, and comes back") {
  const Samples samples{Vector::Constant(3, 0.1), Vector::Constant(3, 7)};
  for (const Scale scale : {Scale::minmax, Scale::premnmx, Scale::standard}) {
    const Coding coding = codingOf(samples, scale);
    CHECK(coding.encodeInputs(numbers({0.1, 50})).isZero(0));
    CHECK(coding.targets().undo(numbers({0.4}))(0) == 7);
  }
}

TEST_CASE("a missing input takes the training mean, before features are added") {
  const Samples samples{rows({{1, 2}, {absent, 3}, {5, 4}}), numbers({0, 0, 0})};
  const Coding coding(samples, Task::regression,
                      {&named(features, "x^2", ""), &named(features, "xy", "")}, Scale::none,
                      activationNamed("purelin"));
  CHECK(gap(coding.encodeInputs(rows({{absent, 10}})), rows({{3, 10, 9, 30}})) == 0);
}

TEST_CASE("a split rounds its fractions, follows its seed, and leaves a row to train on") {
  const Matrix targets = Matrix::Zero(252, 1);
  SplitPlan plan = fractions(0.15, 0.15);
  const std::vector<Part> parts = split(targets, Task::regression, plan);
  CHECK(rowsOf(parts, Part::test).size() == 38);
  CHECK(rowsOf(parts, Part::validation).size() == 38);
  plan.seed = 2;
  CHECK(parts != split(targets, Task::regression, plan));
  CHECK(split(Matrix::Zero(1, 1), Task::regression, fractions(0, 0.9)).front() == Part::train);
}

TEST_CASE("a split from the end keeps the order, and listed rows are checked") {
  const Matrix targets = Matrix::Zero(10, 1);
  SplitPlan plan = fractions(0.2, 0.1);
  plan.fromEnd = true;
  const std::vector<Part> parts = split(targets, Task::regression, plan);
  CHECK(rowsOf(parts, Part::validation) == std::vector<Index>{7, 8});
  CHECK(rowsOf(parts, Part::test) == std::vector<Index>{9});

  plan.validation.rows = plan.test.rows = {3};
  CHECK_THROWS_WITH(split(targets, Task::regression, plan), StartsWith("split.test: row 3"));
}

TEST_CASE("a split of class labels keeps their proportions") {
  Matrix targets = Matrix::Zero(100, 2);
  targets.col(0).head(90).setOnes();
  targets.col(1).tail(10).setOnes();
  SplitPlan plan = fractions(0.2, 0.3);
  for (; plan.seed <= 10; ++plan.seed) {
    const std::vector<Part> parts = split(targets, Task::labels, plan);
    CHECK(targets.col(1)(rowsOf(parts, Part::validation)).sum() == 2);
    CHECK(targets.col(1)(rowsOf(parts, Part::test)).sum() == 3);
  }
}

TEST_CASE("the course's data sets follow their formulas") {
  const Vector x = Vector::LinSpaced(101, 0, std::numbers::pi);
  CHECK(gap(generated("half-sine").inputs, x) < 1e-15);
  CHECK(gap(generated("half-sine").targets, x.array().sin().matrix()) < 1e-15);

  const Vector p = Vector::LinSpaced(200, 1, 200);
  CHECK(gap(generated("slow-sine").inputs, p) == 0);
  CHECK(gap(generated("slow-sine").targets, (0.1 * p).array().sin().matrix()) < 1e-15);

  const Samples plane = generated("parabola");
  const Vector above =
      plane.inputs.col(1).array() - 0.2 - 3.6 * (plane.inputs.col(0).array() - 0.5).square();
  CHECK(plane.count() == 200);
  CHECK(gap(plane.targets, above.cwiseSign()) == 0);
}

TEST_CASE("noise and wrong labels have the size asked for, and leave the rest alone") {
  const Samples clean = generated("saddle", {{"count", 5000}});
  const Samples noisy = generated("saddle", {{"count", 5000}, {"noise", 0.3}});
  CHECK(gap(noisy.inputs, clean.inputs) == 0);
  CHECK_THAT((noisy.targets - clean.targets).cwiseAbs2().mean(), WithinRel(0.09, 0.06));

  const Samples spoilt = generated("moons", {{"wrong_labels", 0.1}});
  CHECK(gap(spoilt.inputs, generated("moons").inputs) == 0);
  CHECK((spoilt.targets.array() != generated("moons").targets.array()).count() == 20);
}

}  // namespace bplab::test
