// Each method against its theory, on objectives with no network behind them.
#include <Eigen/Cholesky>
#include <array>

#include "core/training/damped_system.hpp"
#include "core/training/line_search.hpp"
#include "tests/core/residuals.hpp"

namespace bplab::test {

namespace {

Matrix shifted(const Matrix& symmetric, double shift) {
  return symmetric + shift * Matrix::Identity(symmetric.rows(), symmetric.cols());
}

Matrix gramOf(const Matrix& a) { return a.transpose().lazyProduct(a); }

Matrix solve(const Matrix& positiveDefinite, const Matrix& right) {
  return positiveDefinite.llt().solve(right);
}

double inverseTrace(const Matrix& matrix) {
  return solve(matrix, Matrix::Identity(matrix.rows(), matrix.cols())).trace();
}

/// A random least-squares problem, e = A·w − b.
struct Linear {
  Linear(Index terms, Index weights, Seed seed = 1)
      : random(seed, Stream::points),
        a(randomMatrix(random, terms, weights)),
        b(randomMatrix(random, terms, 1)),
        start(randomMatrix(random, weights, 1)),
        objective(a, b) {}

  [[nodiscard]] Vector minimum() const { return solve(gramOf(a), a.transpose() * b); }

  Random random;
  Matrix a;
  Vector b;
  Vector start;
  Residuals objective;
};

Linearised rosenbrock(const Vector& w) {
  return {numbers({10 * (w[1] - w[0] * w[0]), 1 - w[0]}), rows({{-20 * w[0], 10}, {-1, 0}})};
}

double cosine(const Vector& a, const Vector& b) { return a.normalized().dot(b.normalized()); }

}  // namespace

TEST_CASE("conjugate gradients reach a quadratic's minimum in n epochs, by conjugate steps") {
  for (const std::string_view method : {"traincgf", "traincgp", "traincgb", "trainscg"}) {
    for (const Index n : {2, 5, 8}) {
      CAPTURE(method, n);
      Linear problem(3 * n, n);
      Descent descent(method, problem.objective, problem.start);
      descent.method->set({{"lambda", 1e-14}});
      std::vector<Vector> images;  // A·s, which are orthogonal when the steps s are conjugate
      for (Index epoch = 0; epoch < n; ++epoch) {
        CHECK(gap(descent.here.weights, problem.minimum()) > 1e-6);
        const Vector before = descent.here.weights;
        descent.step();
        const Vector image = problem.a * (descent.here.weights - before);
        for (const Vector& earlier : images) CHECK_THAT(cosine(image, earlier), WithinAbs(0, 1e-5));
        images.push_back(image);
      }
      CHECK(gap(descent.here.weights, problem.minimum()) < 1e-8);
    }
  }
}

TEST_CASE("off a quadratic, Fletcher-Reeves and Polak-Ribiere each turn by their own formula") {
  for (const std::string_view method : {"traincgf", "traincgp"}) {
    Residuals objective(2, rosenbrock);
    Descent descent(method, objective, numbers({0.5, -1}));
    const Vector oldG = descent.here.gradient;
    descent.step();
    const Point first = descent.here;
    const Vector& g = first.gradient;
    const double beta = g.dot(method == "traincgf" ? g : Vector(g - oldG)) / oldG.squaredNorm();
    descent.step();
    const Vector step = descent.here.weights - first.weights;
    CHECK(gap(step.normalized(), (-g - beta * oldG).normalized()) < 1e-10);
  }
}

TEST_CASE("quasi-Newton directions solve H*d = -g with the BFGS update of H") {
  for (const std::string_view method : {"trainbfg", "trainoss"}) {
    Linear problem(18, 6);
    Descent descent(method, problem.objective, problem.start);
    Matrix h = Matrix::Identity(6, 6);
    for (int epoch = 0; epoch < 6; ++epoch) {
      CAPTURE(method, epoch);
      const Point before = descent.here;
      descent.step();
      const Vector s = descent.here.weights - before.weights;
      const Vector y = descent.here.gradient - before.gradient;
      CHECK(gap(s.normalized(), solve(h, -before.gradient).normalized()) < 1e-9);
      if (method == "trainoss") h.setIdentity();
      const Vector hs = h * s;
      h += y * y.transpose() / y.dot(s) - hs * hs.transpose() / s.dot(hs);
    }
  }
}

TEST_CASE("BFGS converges superlinearly on a quadratic") {
  Linear problem(18, 6);
  problem.b = problem.a * problem.minimum();  // a zero minimum, which rounding does not blur
  Residuals objective(problem.a, problem.b);
  Descent descent("trainbfg", objective, problem.start);
  double distance = gap(problem.start, problem.minimum());
  double bestRatio = 1;
  for (int epoch = 0; epoch < 30 && distance > 1e-11; ++epoch) {
    descent.step();
    const double before = std::exchange(distance, gap(descent.here.weights, problem.minimum()));
    bestRatio = std::min(bestRatio, distance / before);
  }
  CHECK(distance <= 1e-11);
  CHECK(bestRatio < 0.05);
}

TEST_CASE("every second-order method follows Rosenbrock's valley, never going uphill") {
  for (const MethodInfo& method : methods()) {
    if (method.family == MethodInfo::Family::gradient || method.regularises) continue;
    CAPTURE(method.name);
    Residuals objective(2, rosenbrock);
    Descent descent(method.name, objective, numbers({-1.2, 1}));
    for (int epoch = 0; epoch < 1000 && descent.here.value > 1e-16; ++epoch) {
      const double before = descent.here.value;
      descent.step();
      REQUIRE(descent.here.value <= before);
    }
    CHECK(gap(descent.here.weights, numbers({1, 1})) < 1e-6);
  }
}

TEST_CASE("the line search meets the strong Wolfe conditions from any first step") {
  Random random(4, Stream::points);
  Residuals objective(2, rosenbrock);
  for (const auto& [kind, flatness] : {std::pair{Search::tight, 0.1}, {Search::loose, 0.9}}) {
    for (int trial = 0; trial < 300; ++trial) {
      const Point start = objective.at(randomMatrix(random, 2, 1, {-2, 2}));
      Vector d = randomMatrix(random, 2, 1);
      if (start.gradient.dot(d) > 0) d = -d;
      const double slope = start.gradient.dot(d);
      const double firstStep = std::pow(10, random.uniform({-7, 4}));
      CAPTURE(flatness, trial, firstStep);

      Point here = start;
      const double step = LineSearch(2, kind).run(objective, here, d, firstStep);
      const Point there = objective.at(start.weights + step * d);
      CHECK(here.value == there.value);
      CHECK(there.value <= start.value + 1e-4 * step * slope);
      CHECK(std::abs(there.gradient.dot(d)) <= flatness * -slope);
    }
  }
}

TEST_CASE("adam follows its published recurrence") {
  Linear problem(9, 3);
  Descent descent("adam", problem.objective, problem.start);
  Eigen::ArrayXd w = problem.start;
  Eigen::ArrayXd m = Vector::Zero(3);
  Eigen::ArrayXd v = m;
  for (int t = 1; t <= 20; ++t) {
    const Eigen::ArrayXd g = problem.objective.at(w).gradient;
    m = 0.9 * m + 0.1 * g;
    v = 0.999 * v + 0.001 * g * g;
    w -= 0.001 * (m / (1 - std::pow(0.9, t))) / ((v / (1 - std::pow(0.999, t))).sqrt() + 1e-8);
    descent.step();
  }
  CHECK(gap(descent.here.weights, w.matrix()) < 1e-13);
}

TEST_CASE("a rejected traingdx step is undone, and the next one has no momentum") {
  Linear problem(9, 3);
  Descent descent("traingdx", problem.objective, problem.start);
  descent.method->set({{"lr", 1000}, {"lr_dec", 1e-4}});
  CHECK(descent.step() == Outcome::rejected);
  CHECK(gap(descent.here.weights, problem.start) == 0);
  const Vector plainStep = -0.1 * descent.here.gradient;
  CHECK(descent.step() == Outcome::accepted);
  CHECK(gap(descent.here.weights, problem.start + plainStep) < 1e-15);
  CHECK_THAT(descent.method->get("lr"), WithinRel(0.105, 1e-14));
}

TEST_CASE("Cholesky agrees with Eigen's at every small order") {
  Random random(5, Stream::points);
  for (Index order = 1; order <= 70; order += order < 20 ? 1 : 7) {
    CAPTURE(order);
    const Matrix gram = gramOf(randomMatrix(random, order, order));
    const Vector right = randomMatrix(random, order, 1);
    simd::Cholesky cholesky(order);
    REQUIRE(cholesky.factor(gram, 0.5));
    Vector x = right;
    cholesky.solveInPlace(x);
    CHECK(gap(x, solve(shifted(gram, 0.5), right)) < 1e-12);
    CHECK_THAT(cholesky.inverseTrace(), WithinRel(inverseTrace(shifted(gram, 0.5)), 1e-12));
    CHECK_FALSE(cholesky.factor(gram, -gram.trace() - 1));
  }
}

TEST_CASE("tall and wide damped systems agree with a dense solve") {
  constexpr std::array<Index, 7> sizes{1, 2, 7, 40, 119, 121, 250};
  for (const Index terms : sizes) {
    for (const Index weights : sizes) {
      CAPTURE(terms, weights);
      Linear problem(terms, weights);
      const Vector pull = randomMatrix(problem.random, weights, 1);
      const Vector right = problem.a.transpose() * (problem.a * problem.start - problem.b) + pull;
      DampedSystem system(problem.objective.dimensions(weights));
      system.linearise(problem.objective, problem.start);
      for (const double damping : {0.1, 30.0}) {
        const Matrix dense = shifted(gramOf(problem.a), damping);
        Vector change(weights);
        REQUIRE(system.solve(damping, pull, change));
        CHECK(gap(change, solve(dense, -right)) < 1e-9);
        CHECK_THAT(system.effectiveParameters(damping).value_or(absent),
                   WithinAbs(static_cast<double>(weights) - damping * inverseTrace(dense), 1e-8));
      }
    }
  }
}

TEST_CASE("trainbr's steps follow from the effective number of parameters") {
  for (const auto& [terms, weights] : {std::pair<Index, Index>{30, 6}, {6, 15}}) {
    CAPTURE(terms, weights);
    Linear problem(terms, weights);
    Descent descent("trainbr", problem.objective, problem.start);
    Vector w = problem.start;
    auto gamma = static_cast<double>(weights);
    double mu = 0.005;
    for (int epoch = 0; epoch < 4; ++epoch, mu /= 10) {
      const Vector e = problem.a * w - problem.b;
      const double spare = static_cast<double>(terms) - gamma;
      const double alpha = gamma / (2 * w.squaredNorm());
      const double beta = spare > 0 ? spare / (2 * e.squaredNorm()) : 1;
      const Matrix hessian = shifted(beta * gramOf(problem.a), alpha);
      w -= solve(shifted(hessian, mu), beta * problem.a.transpose() * e + alpha * w);
      gamma = static_cast<double>(weights) - alpha * inverseTrace(hessian);
      descent.step();
      CHECK(gap(descent.here.weights, w) < 1e-10);
    }
  }
}

}  // namespace bplab::test
