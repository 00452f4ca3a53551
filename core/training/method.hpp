#pragma once

#include <cstdint>
#include <list>
#include <memory>
#include <string_view>
#include <vector>

#include "core/parameter.hpp"
#include "core/random.hpp"
#include "core/training/archive.hpp"
#include "core/training/objective.hpp"

namespace bplab {

/// How an epoch went.
enum class Outcome : std::uint8_t { accepted, rejected, muMax, minStep };

/// What a method needs to know to make its buffers, once.
struct Dimensions {
  Index weights = 0;
  Index rows = 0;
  /// Error terms: rows × outputs.
  Index terms = 0;
  Seed seed = 0;
};

/// A training method. Its members are declared with `parameter`, `number` and `vector`, which is
/// all it takes for them to appear in menus, change mid-run, and be saved for rewinding.
class Method {
 public:
  explicit Method(const Dimensions& size) : size_(size) {}
  Method(const Method&) = delete;
  Method& operator=(const Method&) = delete;
  Method(Method&&) = delete;
  Method& operator=(Method&&) = delete;
  virtual ~Method() = default;

  /// One epoch. `here` comes in evaluated, and must go out evaluated at its new weights.
  virtual Outcome step(Objective& objective, Point& here) = 0;
  /// How many steps the last epoch tried and dropped on the way to its outcome.
  [[nodiscard]] virtual int retries() const { return 0; }

  [[nodiscard]] std::vector<Parameter> parameters() const {
    std::vector<Parameter> declared;
    for (const Slot& slot : numbers_) {
      if (!slot.declared.name.empty()) declared.push_back(slot.declared);
    }
    return declared;
  }

  /// A parameter's value now; adaptive methods change their own.
  [[nodiscard]] double get(std::string_view name) const {
    for (const Slot& slot : numbers_) {
      if (slot.declared.name == name && !name.empty()) return slot.value;
    }
    return absent;
  }

  void set(const ParameterValues& values) {
    for (Slot& slot : numbers_) {
      const auto found = values.find(slot.declared.name);
      if (found != values.end()) slot.value = found->second;
    }
  }

  void keep(Archive& archive) {
    for (Slot& slot : numbers_) archive(slot.value);
    for (Vector& vector : vectors_) archive(vector);
  }

 protected:
  [[nodiscard]] const Dimensions& size() const { return size_; }

  /// A number that users set.
  double& parameter(const Parameter& declared) {
    return numbers_.emplace_back(Slot{declared, declared.initial}).value;
  }
  /// A number carried from one epoch to the next.
  double& number(double initial = 0) { return parameter({.name = "", .initial = initial}); }
  /// Likewise a vector, which starts at zero, with an entry a weight unless `length` is given.
  Vector& vector(Index length) { return vectors_.emplace_back(Vector::Zero(length)); }
  Vector& vector() { return vector(size_.weights); }

 private:
  struct Slot {
    Parameter declared;
    double value;
  };

  Dimensions size_;
  // Lists, because the references handed out must stay valid.
  std::list<Slot> numbers_;
  std::list<Vector> vectors_;
};

/// A method's entry in the catalogue.
struct MethodInfo {
  enum class Family : std::uint8_t {
    /// Needs only rough gradients, so it can run in single precision.
    gradient,
    /// Estimates curvature from gradients.
    curvature,
    /// Works on the Jacobian of a squared loss.
    leastSquares,
  };

  std::string_view name;
  std::string_view title;
  Family family;
  std::unique_ptr<Method> (*create)(const Dimensions& size);
  /// The parameter that governs the step size, shown while training.
  std::string_view rate;
  double defaultMinGrad;
  /// The method chooses its own weight penalty, so by default it needs no validation stop.
  bool regularises = false;
};

template <class Kind>
std::unique_ptr<Method> create(const Dimensions& size) {
  return std::make_unique<Kind>(size);
}

constexpr Parameter learningRate(double initial) { return {"lr", initial, 0}; }
inline constexpr Parameter momentumConstant{"mc", 0.9, 0, 1};

}  // namespace bplab
