// Losses against their definitions, and gradients and Jacobians against finite differences.
#include <array>
#include <functional>
#include <string>

#include "core/analysis/trace.hpp"
#include "tests/core/reference.hpp"

namespace bplab::test {

namespace {

/// Around the sizes of packs (2 and 4) and of blocks of rows.
constexpr std::array<Index, 21> rowCounts{1,  2,  3,   4,   5,   7,   8,   9,   47,  48, 49,
                                          95, 97, 119, 120, 121, 239, 240, 241, 481, 500};
constexpr double nudge = 1e-6;

struct Case {
  Problem problem;
  Samples samples;
  Vector weights;
  Penalty penalty;
  std::string description;

  [[nodiscard]] std::unique_ptr<Objective> objective() const {
    auto made = makeObjective(problem, samples);
    made->penalty = penalty;
    return made;
  }

  [[nodiscard]] double value(const Vector& w) const {
    return reference::loss(problem, w, samples) + reference::penalty(problem.network, w, penalty);
  }
};

/// poslin and satlin have corners, but a step of `nudge` almost never crosses one.
Case randomCase(Random& random, std::string_view hidden, std::string_view output,
                const Loss& loss) {
  const auto width = [&] { return 1 + random.below(random.uniform() < 0.2 ? 70 : 9); };
  std::vector<Index> sizes(2 + random.below(3));
  std::ranges::generate(sizes, width);
  sizes.back() = (output == "softmax" ? 2 : 1) + random.below(5);
  std::vector<std::string_view> names(sizes.size() - 2, hidden);
  names.push_back(output);
  const Index count = rowCounts.at(random.below(rowCounts.size()));

  Case made{.problem = {networkOf(sizes, names), loss},
            .samples = {randomMatrix(random, count, sizes.front()),
                        randomMatrix(random, count, sizes.back(), {0, 1})},
            .weights = {},
            .penalty = random.uniform() < 0.5 ? Penalty{} : Penalty{0.01, 0.03},
            .description = std::to_string(count) + " rows, " + std::string(loss.name) + ", " +
                           std::string(hidden) + " then " + std::string(output) + ", sizes"};
  for (const Index size : sizes) made.description += ' ' + std::to_string(size);
  if (output == "softmax") {
    for (auto row : made.samples.targets.rowwise()) row /= row.sum();
  }
  made.weights = randomMatrix(random, made.problem.network.weightCount(), 1);
  for (const Layer& layer : made.problem.network.layers()) {
    layer.of(made.weights) *= 2 / std::sqrt(static_cast<double>(layer.rowLength()));
  }
  return made;
}

/// Every activation with a slope, in hidden layers and at the output, under every loss it takes.
void forEachCase(const std::function<void(const Case&, Random&)>& check) {
  Random random(2, Stream::points);
  const auto visit = [&](std::string_view hidden, std::string_view output, const Loss& loss) {
    const Case next = randomCase(random, hidden, output, loss);
    INFO(next.description);
    check(next, random);
  };
  for (const Activation& activation : activations()) {
    if (!activation.hasGradient) continue;
    for (const Loss& loss : losses) {
      visit(activation.name, loss.squared ? "purelin" : "softmax", loss);
      visit(activation.name, loss.squared ? activation.name : "logsig", loss);
      visit("tansig", loss.squared ? activation.name : "softmax", loss);
    }
  }
}

Point evaluated(const Case& given) {
  Point point(given.weights.size());
  point.weights = given.weights;
  given.objective()->evaluate(point);
  return point;
}

/// A few single weights, and a few directions that move all weights at once.
std::vector<Vector> probes(Random& random, Index weights) {
  std::vector<Vector> directions{Vector::Unit(weights, 0), Vector::Unit(weights, weights - 1)};
  for (int i = 0; i < 2; ++i) {
    directions.emplace_back(Vector::Unit(weights, random.below(weights)));
    directions.emplace_back(randomMatrix(random, weights, 1).normalized());
  }
  return directions;
}

double relativeGap(const Vector& a, const Vector& b) { return gap(a, b) / (1 + b.norm()); }

/// Descends a little, after comparing each gradient with the one that its batch should give.
struct CheckedRule final : UpdateRule {
  CheckedRule(const Case& given, Index batch, const Index* order)
      : exact(given.objective()), rows(given.samples.count()), next{0, batch, order} {}

  void update(Vector& weights, const Vector& gradient) override {
    next.count = std::min(next.count, rows - next.first);
    Vector expected(weights.size());
    exact->batchGradient(weights, next, expected);
    worst = std::max(worst, relativeGap(gradient, expected));
    next.first += next.count;
    weights -= 1e-3 * gradient;
  }

  std::unique_ptr<Objective> exact;
  Index rows;
  RowRange next;
  double worst = 0;
};

}  // namespace

TEST_CASE("every way to the loss agrees with its definition") {
  forEachCase([](const Case& given, Random& /*random*/) {
    const double loss = reference::loss(given.problem, given.weights, given.samples);
    const auto objective = given.objective();
    Point point = evaluated(given);
    CHECK_THAT(point.loss, WithinRel(loss, 1e-12));
    CHECK_THAT(point.value, WithinRel(given.value(given.weights), 1e-12));
    // Methods compare these with one another, so they must agree to the bit.
    CHECK(objective->loss(given.weights) == point.loss);
    CHECK(objective->value(given.weights) == point.value);
    const double value = std::exchange(point.value, 0);
    objective->measure(point);
    CHECK(point.value == value);
  });
}

TEST_CASE("gradients match finite differences") {
  forEachCase([](const Case& given, Random& random) {
    const Point point = evaluated(given);
    for (const Vector& d : probes(random, given.weights.size())) {
      const double rise =
          given.value(given.weights + nudge * d) - given.value(given.weights - nudge * d);
      CHECK_THAT(point.gradient.dot(d), WithinAbs(rise / (2 * nudge), 2e-8 * (1 + point.value)));
    }
  });
}

TEST_CASE("Jacobians match finite differences") {
  forEachCase([](const Case& given, Random& random) {
    if (!given.problem.loss.squared) return;
    const Index weights = given.weights.size();
    const auto objective = given.objective();
    Matrix terms(weights + 1, given.samples.targets.size());
    RowMajorMatrix block(weights + 1, 24);
    for (Index done = 0, count = 0; done < terms.cols(); done += count) {
      count = objective->jacobian(given.weights, done, block);
      terms.middleCols(done, count) = block.leftCols(count);
    }

    const auto errors = [&](const Vector& w) -> Vector {
      const Matrix outputs = reference::outputs(given.problem.network, w, given.samples.inputs);
      return (outputs - given.samples.targets).reshaped();
    };
    CHECK(gap(terms.row(weights).transpose(), errors(given.weights)) < 1e-12);
    for (const Vector& d : probes(random, weights)) {
      const Vector rise = errors(given.weights + nudge * d) - errors(given.weights - nudge * d);
      CHECK(gap(terms.topRows(weights).transpose() * d, rise / (2 * nudge)) < 1e-7);
    }
  });
}

TEST_CASE("a mini-batch's gradient is that of its own rows") {
  forEachCase([](const Case& given, Random& random) {
    const Index all = given.samples.count();
    const auto objective = given.objective();
    std::vector<Index> order(all);
    std::iota(order.begin(), order.end(), 0);
    for (const bool shuffled : {false, true, true, false}) {
      std::ranges::sort(order);
      if (shuffled) random.permute(order);
      const Index first = random.below(all);
      const Index count = random.uniform() < 0.3 ? 1 : 1 + random.below(all - first);
      CAPTURE(shuffled, first, count);
      Vector gradient = Vector::Constant(given.weights.size(), absent);
      objective->batchGradient(given.weights, {first, count, shuffled ? order.data() : nullptr},
                               gradient);

      Case part = given;
      part.samples = given.samples.pick(std::span(order).subspan(first, count));
      // Under a summed loss, the batches' penalties add up to the whole one.
      const double share =
          given.problem.loss.mean ? 1 : static_cast<double>(count) / static_cast<double>(all);
      part.penalty = {share * given.penalty.l1, share * given.penalty.l2};
      CHECK(relativeGap(gradient, evaluated(part).gradient) < 1e-13);
    }
  });
}

TEST_CASE("a sweep gives each batch its gradient at the weights just updated") {
  forEachCase([](const Case& given, Random& random) {
    std::vector<Index> shuffled(given.samples.count());
    random.permute(shuffled);
    Case swept = given;
    for (const Precision precision : {Precision::float64, Precision::float32}) {
      swept.problem.precision = precision;
      for (const Index batch : {Index{1}, 2 + random.below(12)}) {
        CAPTURE(precision, batch);
        const Index* const order = random.uniform() < 0.5 ? shuffled.data() : nullptr;
        CheckedRule rule(given, batch, order);
        Vector weights = given.weights;
        Vector gradient = Vector::Constant(weights.size(), absent);
        swept.objective()->sweep(weights, batch, order, gradient, rule);
        CHECK(rule.next.first == given.samples.count());
        CHECK(rule.worst < (precision == Precision::float64 ? 1e-13 : 2e-5));
      }
    }
  });
}

TEST_CASE("single precision agrees with double to its own rounding") {
  forEachCase([](const Case& given, Random& random) {
    Case single = given;
    single.problem.precision = Precision::float32;
    const Point exact = evaluated(given);
    const Point rough = evaluated(single);
    CHECK_THAT(rough.value, WithinRel(exact.value, 2e-5));
    CHECK(relativeGap(rough.gradient, exact.gradient) < 2e-5);

    const RowRange batch{0, 1 + random.below(given.samples.count())};
    Vector exactPart(given.weights.size());
    Vector roughPart(given.weights.size());
    given.objective()->batchGradient(given.weights, batch, exactPart);
    single.objective()->batchGradient(given.weights, batch, roughPart);
    CHECK(relativeGap(roughPart, exactPart) < 2e-5);
  });
}

TEST_CASE("a trace holds the numbers that training uses") {
  forEachCase([](const Case& given, Random& /*random*/) {
    Case one = given;
    one.samples = given.samples.pick(std::array<Index, 1>{0});
    one.penalty = {};
    const Point point = evaluated(one);
    const Trace traced = trace(one.problem, one.weights, one.samples, 0.5);
    CHECK_THAT(traced.loss, WithinRel(point.loss, 1e-13));
    CHECK(relativeGap(traced.updated, one.weights - 0.5 * point.gradient) < 1e-13);
    for (std::size_t i = 0; i < traced.layers.size(); ++i) {
      if (one.problem.network.layers()[i].activation->name == "softmax") continue;
      const LayerTrace& layer = traced.layers[i];
      CHECK(relativeGap(layer.blame.cwiseProduct(layer.slope), layer.delta) < 1e-12);
    }
  });
}

TEST_CASE("cross-entropy stays exact where the outputs round to 0 and 1") {
  const Samples sample{rows({{1}}), rows({{0, 1}})};
  const Vector weights = numbers({1000, 0, -1000, 0});
  for (const std::string_view output : {"softmax", "logsig"}) {
    const Problem problem{networkOf({1, 2}, {output}), lossNamed("crossentropy")};
    CHECK_THAT(makeObjective(problem, sample)->loss(weights), WithinRel(2000.0, 1e-14));
  }
}

}  // namespace bplab::test
