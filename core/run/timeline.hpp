#pragma once

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include "core/training/archive.hpp"
#include "core/training/history.hpp"

namespace bplab {

/// Evenly spaced checkpoints in bounded memory, from which any epoch is a short replay away.
class Timeline {
 public:
  /// `work` is a rough count of the multiplications in an epoch.
  explicit Timeline(double work) {
    // Far enough apart that saving costs nothing beside the epochs in between.
    constexpr double workBetween = 4e6;
    while (static_cast<double>(stride_) * work < workBetween) stride_ *= 2;
  }

  [[nodiscard]] bool wants(Epoch epoch) const {
    return (epoch & (stride_ - 1)) == 0 && !saved_.contains(epoch);
  }

  void add(Epoch epoch, Checkpoint checkpoint) {
    constexpr std::size_t mostNumbers = 4'000'000;
    const std::size_t room = std::min<std::size_t>(64, mostNumbers / checkpoint.size());
    saved_.emplace(epoch, std::move(checkpoint));
    while (saved_.size() > room) {
      stride_ *= 2;
      std::erase_if(saved_, [this](const auto& entry) { return entry.first % stride_ != 0; });
    }
  }

  /// The last one at or before `epoch`, if there is one.
  [[nodiscard]] const std::pair<const Epoch, Checkpoint>* latest(Epoch epoch) const {
    const auto after = saved_.upper_bound(epoch);
    return after == saved_.begin() ? nullptr : &*std::prev(after);
  }

  void dropFrom(Epoch epoch) { saved_.erase(saved_.lower_bound(epoch), saved_.end()); }

 private:
  std::map<Epoch, Checkpoint> saved_;
  /// A power of two.
  Epoch stride_ = 1;
};

}  // namespace bplab
