// Published worked examples, and values from independent implementations.
#include "core/analysis/trace.hpp"
#include "core/data/data_sets.hpp"
#include "tests/core/residuals.hpp"

namespace bplab::test {

namespace {

Example example(const Network& network, Samples train, const Vector& weights,
                std::string_view loss = "mse") {
  return {{network, lossNamed(loss)}, {std::move(train), {}, {}}, weights};
}

/// Matt Mazur, "A Step by Step Backpropagation Example".
Example mazur() {
  return example(networkOf({2, 2, 2}, {"logsig", "logsig"}),
                 {rows({{0.05, 0.10}}), rows({{0.01, 0.99}})},
                 numbers({0.15, 0.20, 0.35, 0.25, 0.30, 0.35, 0.40, 0.45, 0.60, 0.50, 0.55, 0.60}));
}

Example fourPoints() {
  return example(networkOf({2, 3, 1}, {"tansig", "purelin"}),
                 {rows({{-1, 0}, {-1, 5}, {2, 0}, {2, 5}}), numbers({-1, -1, 1, 1})},
                 numbers({0.5, -0.2, 0.1, -0.3, 0.1, -0.2, 0.8, 0.4, 0.3, 0.4, -0.6, 0.2, 0.1}));
}

}  // namespace

TEST_CASE("one linear neuron, by hand") {
  // a = 3·2 − 1·1 + 0.5 = 5.5, so the error is 1.5, and ∂(e²)/∂w = 2·1.5·(2, 1, 1).
  Trainer trainer =
      example(networkOf({2, 1}, {"purelin"}), {rows({{2, 1}}), rows({{4}})}, numbers({3, -1, 0.5}))
          .trainer("traingd", {{"lr", 0.125}});
  CHECK(trainer.error() == 2.25);
  trainer.step();
  CHECK(gap(trainer.weights(), numbers({2.25, -1.375, 0.125})) == 0);
}

TEST_CASE("threshold neurons with hand-set weights compute XOR") {
  const Example xorGate = example(networkOf({2, 2, 1}, {"hardlim", "hardlim"}),
                                  {rows({{0, 0}, {0, 1}, {1, 0}, {1, 1}}), numbers({0, 1, 1, 0})},
                                  numbers({1, 1, -1, 1, 1, -2, 1, -1, -1}));
  CHECK(xorGate.trainer("traingd").error() == 0);
}

TEST_CASE("Neural Network Design: one step of back-propagation") {
  const Example book = example(networkOf({1, 2, 1}, {"logsig", "purelin"}),
                               {rows({{1}}), rows({{1 + std::sin(std::numbers::pi / 4)}})},
                               numbers({-0.27, -0.48, -0.41, -0.13, 0.09, -0.17, 0.48}));
  const Vector after =
      numbers({-0.265055, -0.475055, -0.419972, -0.139972, 0.170900, -0.077156, 0.732165});

  const Trace traced = trace(book.problem, book.weights, book.samples.train, 0.1);
  CHECK(gap(traced.layers[0].a, numbers({0.320821, 0.368188})) < 5e-7);
  CHECK(gap(traced.layers[1].a, numbers({0.446282})) < 5e-7);
  CHECK(gap(traced.error, numbers({1.260825})) < 5e-7);
  CHECK(gap(traced.layers[1].delta, numbers({-2.521650})) < 1e-6);
  CHECK(gap(traced.layers[0].delta, numbers({-0.049451, 0.099722})) < 5e-7);
  CHECK(gap(traced.updated, after) < 5e-7);

  Trainer trainer = book.trainer("traingd", {{"lr", 0.1}});
  trainer.step();
  CHECK(gap(trainer.weights(), after) < 5e-7);
}

TEST_CASE("Neural Network Design: one Levenberg-Marquardt step") {
  // a = w₂(w₁p + b₁)² + b₂, at p = t = 1 and p = t = 2.
  Residuals objective(2, [](const Vector& x) {
    Linearised at{Vector(2), Matrix(2, 4)};
    for (const Index row : {0, 1}) {
      const auto p = static_cast<double>(row + 1);
      const double n = x[0] * p + x[1];
      at.errors[row] = x[2] * n * n + x[3] - p;
      at.jacobian.row(row) << 2 * x[2] * n * p, 2 * x[2] * n, n * n, 1;
    }
    return at;
  });
  Descent descent("trainlm", objective, numbers({1, 0, 2, 1}));
  CHECK(descent.here.loss == 26.5);
  CHECK(gap(descent.here.gradient, numbers({120, 64, 30, 9})) == 0);
  descent.step();
  CHECK(gap(descent.here.weights, numbers({0.646787, -0.124119, 1.911697, 0.997607})) < 5e-7);
  CHECK_THAT(descent.here.loss, WithinAbs(1.434535, 5e-7));
  CHECK_THAT(descent.method->get("mu"), WithinRel(1e-4, 1e-12));
}

TEST_CASE("Mazur's example") {
  const Example start = mazur();
  const Trace traced = trace(start.problem, start.weights, start.samples.train, 0.5);
  CHECK(gap(traced.layers[1].a, numbers({0.751365070, 0.772928465})) < 1e-9);

  Trainer trainer = start.trainer("traingd", {{"lr", 0.5}});
  CHECK_THAT(trainer.error(), WithinAbs(0.298371109, 1e-9));
  trainer.step();
  CHECK(gap(trainer.weights(), numbers({0.149780716, 0.199561432, 0.345614323, 0.249751144,
                                        0.299502287, 0.345022873, 0.358916480, 0.408666186,
                                        0.530750719, 0.511301270, 0.561370121, 0.619049118})) <
        1e-9);
  CHECK_THAT(trainer.error(), WithinAbs(0.280471447, 1e-9));

  Trainer fixedBiases(start.problem, start.samples, start.weights, methodNamed("traingd"),
                      {{"lr", 0.5}}, 0, {2, 5, 8, 11});
  fixedBiases.step();
  CHECK_THAT(fixedBiases.error(), WithinAbs(0.291027774, 1e-9));
}

TEST_CASE("seven methods on four points agree with an independent implementation") {
  struct Expected {
    std::string_view method;
    double errorAtTwo;
    Epoch epochs;
    Epoch slack = 0;
  };
  // traingd and traingdm run out of epochs. traingda's count is sensitive to rounding.
  for (const auto& [method, errorAtTwo, epochs, slack] :
       {Expected{"traingd", 0.203257, 1000}, Expected{"traingdm", 0.291318, 1000},
        Expected{"traingda", 0.201018, 235, 25}, Expected{"traingdx", 0.291025, 101},
        Expected{"trainrp", 0.0253911, 40}, Expected{"trainscg", 0.0255418, 20},
        Expected{"trainlm", 0.00191609, 5}}) {
    CAPTURE(method);
    Trainer trainer = fourPoints().trainer(method, {{"lr", 0.05}, {"goal", 1e-5}});
    CHECK_THAT(trainer.error(), WithinAbs(0.308680, 5e-7));
    CHECK_THAT(trainer.gradientNorm(), WithinAbs(1.103180, 5e-7));
    runEpochs(trainer, 2);
    CHECK_THAT(trainer.error(), WithinRel(errorAtTwo, 3e-6));
    CHECK(finish(trainer) == (epochs == 1000 ? Stop::epochs : Stop::goal));
    CHECK(std::abs(trainer.progress().epoch - epochs) <= slack);
  }
}

TEST_CASE("the course's sine fit, a sample at a time") {
  Trainer trainer =
      example(networkOf({1, 2, 1}, {"logsig", "purelin"}),
              generate(named(dataSets(), "half-sine", "data"), {}, 1).samples,
              numbers({0.3, 0.1, 0.8, 0.6, 0.5, 0.9, 0.2}), "half-sse")
          .trainer("traingdm",
                   {{"lr", 0.1}, {"mc", 0.8}, {"batch", 1}, {"goal", 0.001}, {"epochs", 20000}});
  trainer.step();
  CHECK(gap(trainer.weights(),
            numbers({0.245748116443, 0.035373571772, 0.775245358833, 0.520196037431, 0.134358354551,
                     0.428255323889, -0.395743929267})) < 1e-12);
  CHECK(finish(trainer) == Stop::goal);
  CHECK(trainer.progress().epoch == 1071);
}

}  // namespace bplab::test
