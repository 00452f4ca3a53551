#pragma once

#include <vector>

#include "core/network/pass.hpp"
#include "core/training/penalty.hpp"
#include "core/types.hpp"

namespace bplab {

/// Weights, and what is known about them.
struct Point {
  explicit Point(Index size) : weights(Vector::Zero(size)), gradient(Vector::Zero(size)) {}

  Vector weights;
  Vector gradient;
  /// What a method minimises: the loss plus any penalty.
  double value = 0;
  double loss = 0;
  /// Misclassified rows.
  Index wrong = 0;
  /// False when only part of the gradient is there and the rest is zero.
  bool wholeGradient = false;
};

/// Moves the weights, given a gradient.
class UpdateRule {
 public:
  virtual void update(Vector& weights, const Vector& gradient) = 0;

 protected:
  ~UpdateRule() = default;
};

/// The function that a training method minimises. It hides the network and the data.
class Objective {
 public:
  Objective() = default;
  Objective(const Objective&) = delete;
  Objective& operator=(const Objective&) = delete;
  Objective(Objective&&) = delete;
  Objective& operator=(Objective&&) = delete;
  virtual ~Objective() = default;

  /// Fills in everything that follows from `point.weights`.
  virtual void evaluate(Point& point) = 0;
  /// Like `evaluate`, but with only the output layer's gradient, which needs no backward pass.
  virtual void measure(Point& point) = 0;
  virtual double loss(const Vector& weights) = 0;
  /// The loss plus the penalty.
  virtual double value(const Vector& weights) = 0;
  /// The gradient for some rows alone.
  virtual void batchGradient(const Vector& weights, RowRange rows, Vector& gradient) = 0;
  /// Takes the rows `batch` at a time, in `order` if given, and applies `rule` after each batch.
  virtual void sweep(Vector& weights, Index batch, const Index* order, Vector& gradient,
                     UpdateRule& rule) = 0;

  /// A squared loss is this times eᵀe, where e lists output − target for every output and row.
  [[nodiscard]] virtual double errorWeight() const = 0;
  /// Writes the next error terms from `firstTerm` on, and returns how many. `block` gets a column
  /// a term: ∂e/∂w for each weight, then e itself. Columns up to the next whole pack are zeroed.
  virtual Index jacobian(const Vector& weights, Index firstTerm, RowMajorMatrix& block) = 0;
  virtual void addPenaltyGradient(const Vector& weights, double share, Vector& gradient) const = 0;

  /// Zeroes the entries of weights that must not move.
  void holdFrozen(Vector& change) const {
    for (const Index weight : frozen) change[weight] = 0;
  }

  Penalty penalty;
  std::vector<Index> frozen;
};

}  // namespace bplab
