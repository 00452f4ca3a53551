#pragma once

#include <algorithm>
#include <span>
#include <stdexcept>
#include <type_traits>
#include <vector>

#include "core/types.hpp"

namespace bplab {

/// The whole state of training at one epoch, as plain numbers.
using Checkpoint = std::vector<double>;

/// Saves or loads, so that a class lists its state once for both.
class Archive {
 public:
  static Archive saving(Checkpoint& to) { return {&to, {}}; }
  static Archive loading(const Checkpoint& from) { return {nullptr, from}; }

  template <class... Values>
  void operator()(Values&... values) {
    (transfer(values), ...);
  }

  void numbers(std::span<double> values) {
    if (to_ != nullptr) {
      to_->insert(to_->end(), values.begin(), values.end());
      return;
    }
    if (values.size() > from_.size()) throw InputError("checkpoint", "belongs to another run");
    std::ranges::copy(from_.first(values.size()), values.begin());
    from_ = from_.subspan(values.size());
  }

 private:
  Archive(Checkpoint* to, std::span<const double> from) : to_(to), from_(from) {}

  void transfer(Vector& values) { numbers(values); }

  template <class Number>
  void transfer(Number& value) {
    double number = 0;
    if constexpr (std::is_enum_v<Number>) {
      number = static_cast<int>(value);
      numbers({&number, 1});
      value = static_cast<Number>(static_cast<int>(number));
    } else {
      number = static_cast<double>(value);
      numbers({&number, 1});
      value = static_cast<Number>(number);
    }
  }

  Checkpoint* to_;
  std::span<const double> from_;
};

}  // namespace bplab
