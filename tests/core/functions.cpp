// The vectorised elementary functions, and the activations made from them.
#include <limits>

#include "core/analysis/maps.hpp"
#include "core/simd/exponential.hpp"
#include "tests/core/reference.hpp"

namespace bplab::test {

namespace {

/// The worst error in units in the last place, over sizes from 1e-12 to `reach` of either sign.
/// `growth` allows |x| times as many more: that is what rounding x·log₂e costs an exponential.
template <class T, class Fast, class Exact>
double worstUlps(Fast fast, Exact exact, double reach, double growth) {
  Random random(3, Stream::points);
  double worst = 0;
  for (int i = 0; i < 100'000; ++i) {
    const double size =
        i % 2 == 0 ? random.uniform({0, reach}) : std::exp(random.uniform({-27, std::log(reach)}));
    const auto x = static_cast<T>(i % 4 < 2 ? size : -size);
    const long double truth = exact(static_cast<long double>(x));
    const long double ulp =
        std::scalbn(std::numeric_limits<T>::epsilon() * 1.0L, std::ilogb(truth));
    const T value = fast(simd::splat(x))[i % simd::lanes<T>];
    const auto ulps = static_cast<double>(std::abs(value - truth) / ulp) - growth * size;
    if (!(ulps <= worst)) worst = std::isnan(ulps) ? infinity : ulps;
  }
  return worst;
}

template <class T>
void checkAccuracy(double reach) {
  CHECK(worstUlps<T>([](auto x) { return simd::tanh(x); },
                     [](long double x) { return std::tanh(x); }, 30, 0) < 6);
  CHECK(worstUlps<T>([](auto x) { return simd::exp(x); }, [](long double x) { return std::exp(x); },
                     reach, 1.5) < 4);
  CHECK(worstUlps<T>([](auto x) { return simd::logistic(x); },
                     [](long double x) { return 1 / (1 + std::exp(-x)); }, reach, 1.5) < 4);
}

template <class T>
void checkExtremes() {
  const auto huge = simd::splat(std::numeric_limits<T>::infinity());
  const auto nan = simd::splat(std::numeric_limits<T>::quiet_NaN());
  const auto zero = simd::splat(T{0});
  CHECK(simd::tanh(zero)[0] == 0);
  CHECK(simd::exp(zero)[0] == 1);
  CHECK(simd::logistic(zero)[0] == 0.5);
  CHECK(simd::tanh(huge)[0] == 1);
  CHECK(simd::tanh(-huge)[0] == -1);
  CHECK(simd::logistic(huge)[0] == 1);
  CHECK_THAT(simd::logistic(-huge)[0], WithinAbs(0, 1e-30));
  CHECK_THAT(simd::exp(-huge)[0], WithinAbs(0, 1e-30));
  // Divergence shows only if a NaN survives.
  CHECK(std::isnan(simd::tanh(nan)[0]));
  CHECK(std::isnan(simd::exp(nan)[0]));
  CHECK(std::isnan(simd::logistic(nan)[0]));
}

}  // namespace

TEST_CASE("tanh, exp and logistic are within a few ulp of long double") {
  checkAccuracy<double>(600);
  checkAccuracy<float>(60);
}

TEST_CASE("tanh, exp and logistic at zero, infinity and NaN") {
  checkExtremes<double>();
  checkExtremes<float>();
}

TEST_CASE("each activation's curve has its formula's values, and slopes from the right") {
  const Axis axis{{-4, 4}, 33};
  for (const Activation& activation : activations()) {
    const auto formula = [&](double n) {
      return reference::activate(activation.name == "softmax" ? "logsig" : activation.name, n);
    };
    const Matrix curve = activationCurve(activation, axis);
    for (Index i = 0; i < axis.count; ++i) {
      const double n = axis.at(i);
      CAPTURE(activation.name, n);
      CHECK_THAT(curve(i, 0), WithinAbs(formula(n), 1e-15));
      CHECK(curve(i, 0) == std::clamp(curve(i, 0), activation.range.low, activation.range.high));
      // satlin's slope is 1 at both of its corners.
      const double h = activation.name == "satlin" && n == 1 ? -1e-7 : 1e-7;
      CHECK_THAT(curve(i, 1), WithinAbs((formula(n + h) - formula(n)) / h, 1e-6));
    }
  }
}

}  // namespace bplab::test
