#pragma once

#include <functional>
#include <memory>
#include <utility>

#include "tests/core/support.hpp"

namespace bplab::test {

struct Linearised {
  Vector errors;
  /// A row an error, a column a weight.
  Matrix jacobian;
};

/// The mean square of errors given by a formula, so that methods are tested without a network.
class Residuals final : public Objective {
 public:
  using Formula = std::function<Linearised(const Vector&)>;

  Residuals(Index terms, Formula formula) : terms_(terms), formula_(std::move(formula)) {}

  /// e = A·w − b, whose mean square is a quadratic.
  Residuals(const Matrix& a, const Vector& b)
      : Residuals(a.rows(), [a, b](const Vector& w) { return Linearised{a * w - b, a}; }) {}

  void evaluate(Point& point) override {
    batchGradient(point.weights, {}, point.gradient);
    point.value = point.loss = loss(point.weights);
    point.wholeGradient = true;
  }
  void measure(Point& point) override { evaluate(point); }
  double loss(const Vector& w) override { return errorWeight() * formula_(w).errors.squaredNorm(); }
  double value(const Vector& w) override { return loss(w); }

  void batchGradient(const Vector& w, RowRange /*rows*/, Vector& gradient) override {
    const auto [e, j] = formula_(w);
    gradient = 2 * errorWeight() * j.transpose() * e;
  }

  void sweep(Vector& /*w*/, Index /*batch*/, const Index* /*order*/, Vector& /*gradient*/,
             UpdateRule& /*rule*/) override {
    FAIL("a formula has no batches");
  }

  [[nodiscard]] double errorWeight() const override { return 1 / static_cast<double>(terms_); }

  Index jacobian(const Vector& w, Index firstTerm, RowMajorMatrix& block) override {
    const auto [e, j] = formula_(w);
    const Index count = std::min(block.cols(), terms_ - firstTerm);
    block.setZero();
    block.topLeftCorner(w.size(), count) = j.middleRows(firstTerm, count).transpose();
    block.row(w.size()).head(count) = e.segment(firstTerm, count);
    return count;
  }

  void addPenaltyGradient(const Vector& /*w*/, double /*share*/, Vector& /*to*/) const override {}

  [[nodiscard]] Dimensions dimensions(Index weights) const {
    return {.weights = weights, .rows = terms_, .terms = terms_};
  }

  Point at(const Vector& weights) {
    Point point(weights.size());
    point.weights = weights;
    evaluate(point);
    return point;
  }

 private:
  Index terms_;
  Formula formula_;
};

/// A method at work on an objective, without the trainer.
struct Descent {
  Descent(std::string_view name, Residuals& objective, const Vector& start)
      : objective(&objective),
        method(methodNamed(name).create(objective.dimensions(start.size()))),
        here(objective.at(start)) {}

  Outcome step() { return method->step(*objective, here); }

  Residuals* objective;
  std::unique_ptr<Method> method;
  Point here;
};

}  // namespace bplab::test
