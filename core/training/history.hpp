#pragma once

#include <cstdint>
#include <vector>

#include "core/training/archive.hpp"

namespace bplab {

using Epoch = std::int64_t;

/// One epoch's figures; those that do not apply are `absent`.
struct Record {
  double epoch;
  double train;
  double validation;
  double test;
  double gradient;
  double rate;
  double wrong;

  void keep(Archive& archive) { archive(epoch, train, validation, test, gradient, rate, wrong); }
};

/// Records in bounded memory: when full, it drops every other one and records half as often.
class History {
 public:
  static constexpr Index capacity = 1024;

  History() { records_.reserve(capacity); }

  [[nodiscard]] const std::vector<Record>& records() const { return records_; }
  [[nodiscard]] bool wants(Epoch epoch) const { return (epoch & (stride_ - 1)) == 0; }

  void add(const Record& record) {
    if (!records_.empty() && records_.back().epoch == record.epoch) records_.pop_back();
    if (std::ssize(records_) == capacity) {
      for (Index i = 0; i < capacity / 2; ++i) records_[i] = records_[2 * i];
      records_.resize(capacity / 2);
      stride_ *= 2;
    }
    records_.push_back(record);
  }

  void keep(Archive& archive) {
    Index count = std::ssize(records_);
    archive(stride_, count);
    records_.resize(std::clamp<Index>(count, 0, capacity));
    for (Record& record : records_) record.keep(archive);
  }

 private:
  std::vector<Record> records_;
  /// A power of two.
  Epoch stride_ = 1;
};

}  // namespace bplab
