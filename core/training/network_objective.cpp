#include "core/training/network_objective.hpp"

#include <algorithm>
#include <span>
#include <type_traits>
#include <utility>

#include "core/network/jacobian.hpp"
#include "core/network/row_pass.hpp"
#include "core/training/misclassified.hpp"

namespace bplab {

namespace {

/// Methods always work in double precision; T is the precision of the passes through the network.
template <class T>
class NetworkObjective final : public Objective {
  static constexpr bool isDouble = std::is_same_v<T, double>;

 public:
  NetworkObjective(Problem problem, Samples samples)
      : problem_(std::move(problem)),
        inputs_(inPrecision(std::move(samples.inputs))),
        targets_(inPrecision(std::move(samples.targets))),
        pass_(problem_.network, rows()),
        rowPass_(problem_.network),
        weights_(isDouble ? 0 : problem_.network.weightCount()),
        gradient_(weights_.size()),
        forwarded_(rows() <= pass_.capacity() ? problem_.network.weightCount() : 0) {}

  void evaluate(Point& point) override { fill(point, true); }
  void measure(Point& point) override { fill(point, pass_.stages().size() == 1); }

  double loss(const Vector& weights) override {
    const T* const w = inPrecision(weights);
    double total = 0;
    pass_.inBlocks({0, rows()}, [&](RowRange block) {
      forward(w, block);
      total += lossSum(problem_.loss, pass_);
    });
    return errorWeight() * total;
  }

  double value(const Vector& weights) override {
    return loss(weights) + penalty.value(problem_.network, weights);
  }

  void batchGradient(const Vector& weights, RowRange batch, Vector& gradient) override {
    const T* const w = inPrecision(weights);
    const double weight = problem_.loss.weight(batch.count, targets_.cols());
    pass_.inBlocks(batch, [&](RowRange block) {
      forward(w, block);
      backward(w, weight, true, block.first == batch.first, gradient);
    });
    finish(weights, batch.count, gradient);
  }

  void sweep(Vector& weights, Index batch, const Index* order, Vector& gradient,
             UpdateRule& rule) override {
    if (batch == 1 && RowPass::suits(problem_.network)) {
      sweepRows(weights, order, gradient, rule);
      return;
    }
    for (Index first = 0; first < rows(); first += batch) {
      batchGradient(weights, {first, std::min(batch, rows() - first), order}, gradient);
      rule.update(weights, gradient);
    }
  }

  [[nodiscard]] double errorWeight() const override {
    return problem_.loss.weight(rows(), targets_.cols());
  }

  Index jacobian(const Vector& weights, Index firstTerm, RowMajorMatrix& block) override {
    if constexpr (isDouble) {
      // Terms run through all rows for one output, then for the next.
      const Index output = firstTerm / rows();
      const Index first = firstTerm % rows();
      forward(weights.data(), {first, std::min({pass_.capacity(), block.cols(), rows() - first})});
      writeJacobian(pass_, weights.data(), output, block);
      for (const Index weight : frozen) block.row(weight).setZero();
      return pass_.count();
    } else {
      throw InputError("training.precision", "least-squares methods need double precision");
    }
  }

  void addPenaltyGradient(const Vector& weights, double share, Vector& gradient) const override {
    penalty.addGradient(problem_.network, weights, share, gradient);
  }

 private:
  [[nodiscard]] Index rows() const { return inputs_.rows(); }

  static MatrixOf<T> inPrecision(Matrix&& values) {
    if constexpr (isDouble) {
      return std::move(values);
    } else {
      return values.cast<T>();
    }
  }

  const T* inPrecision(const Vector& weights) {
    if constexpr (isDouble) {
      return weights.data();
    } else {
      weights_ = weights.cast<T>();
      return weights_.data();
    }
  }

  T* workspaceFor(Vector& gradient) {
    if constexpr (isDouble) {
      return gradient.data();
    } else {
      return gradient_.data();
    }
  }

  void sweepRows(Vector& weights, const Index* order, Vector& gradient, UpdateRule& rule) {
    const Loss& loss = problem_.loss;
    const double factor = loss.deltaFactor(loss.weight(1, targets_.cols()));
    const bool adjusts = penalty.any() || !frozen.empty();
    for (Index position = 0; position < rows(); ++position) {
      const Index row = order == nullptr ? position : order[position];
      rowPass_.gradient<T>(weights.data(), {inputs_.data() + row, rows()},
                           {targets_.data() + row, rows()}, factor, loss.squared, gradient.data());
      if (adjusts) adjust(weights, 1, gradient);
      rule.update(weights, gradient);
    }
  }

  void forward(const T* weights, RowRange block) {
    // A method that tries some weights and then keeps them would pass the same rows forward twice.
    const bool isWhole = block.count == rows() && block.order == nullptr;
    const Eigen::Map<const Eigen::VectorX<T>> given(weights, forwarded_.size());
    if (isWhole && holdsWhole_ && given == forwarded_) return;
    if (!isWhole || !holdsWhole_) {
      pass_.loadInputs(inputs_, block);
      pass_.loadTargets(targets_, block);
    }
    pass_.forward(weights);
    holdsWhole_ = isWhole;
    if (isWhole) forwarded_ = given;
  }

  void backward(const T* weights, double weight, bool allLayers, bool isFirstBlock,
                Vector& gradient) {
    setOutputDelta(problem_.loss, weight, pass_);
    if (allLayers) pass_.backward(weights);
    const std::span stages(pass_.stages());
    for (const Stage<T>& stage : allLayers ? stages : stages.last(1)) {
      pass_.gradient(stage, workspaceFor(gradient),
                     isFirstBlock ? simd::Write::replace : simd::Write::add);
    }
  }

  void finish(const Vector& weights, Index count, Vector& gradient) const {
    if constexpr (!isDouble) gradient = gradient_.template cast<double>();
    adjust(weights, count, gradient);
  }

  /// Brings penalties and frozen weights into the gradient for `count` rows.
  void adjust(const Vector& weights, Index count, Vector& gradient) const {
    // A summed loss grows with the batch, so its penalty must too.
    const double share = static_cast<double>(count) / static_cast<double>(rows());
    addPenaltyGradient(weights, problem_.loss.mean ? 1 : share, gradient);
    holdFrozen(gradient);
  }

  void fill(Point& point, bool allLayers) {
    const T* const w = inPrecision(point.weights);
    const double weight = errorWeight();
    double total = 0;
    point.wrong = 0;
    pass_.inBlocks({0, rows()}, [&](RowRange block) {
      forward(w, block);
      total += lossSum(problem_.loss, pass_);
      point.wrong += misclassified(pass_, problem_.task, static_cast<T>(problem_.zero));
      backward(w, weight, allLayers, block.first == 0, point.gradient);
    });
    finish(point.weights, rows(), point.gradient);
    if (!allLayers) point.gradient.head(problem_.network.output().offset).setZero();
    point.wholeGradient = allLayers;
    point.loss = weight * total;
    point.value = point.loss + penalty.value(problem_.network, point.weights);
  }

  Problem problem_;
  MatrixOf<T> inputs_;
  MatrixOf<T> targets_;
  Pass<T> pass_;
  RowPass rowPass_;
  // Single-precision copies; empty in double precision.
  Eigen::VectorX<T> weights_;
  Eigen::VectorX<T> gradient_;
  /// The pass holds all the rows, as they went forward under the weights `forwarded_`.
  bool holdsWhole_ = false;
  Eigen::VectorX<T> forwarded_;
};

}  // namespace

std::unique_ptr<Objective> makeObjective(const Problem& problem, Samples samples) {
  if (problem.precision == Precision::float32) {
    return std::make_unique<NetworkObjective<float>>(problem, std::move(samples));
  }
  return std::make_unique<NetworkObjective<double>>(problem, std::move(samples));
}

}  // namespace bplab
