#pragma once

#include <cstdint>
#include <memory>

#include "core/data/samples.hpp"
#include "core/network/loss.hpp"
#include "core/network/network.hpp"
#include "core/training/objective.hpp"

namespace bplab {

enum class Precision : std::uint8_t { float64, float32 };

/// A network and how its outputs are judged.
struct Problem {
  Network network;
  Loss loss;
  Task task = Task::regression;
  /// The scaled output that stands for 0, where the class is the sign.
  double zero = 0;
  Precision precision = Precision::float64;
};

/// The problem's loss over some scaled samples.
std::unique_ptr<Objective> makeObjective(const Problem& problem, Samples samples);

}  // namespace bplab
