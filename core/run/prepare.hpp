#pragma once

#include "core/run/setup.hpp"

/// From a set-up and its training rows to the pieces of a run.
namespace bplab {

Coding codingFor(const Setup& setup, const Samples& training);
Problem problemFor(const Setup& setup, const Coding& coding);
Vector startingWeights(const Setup& setup, const Network& network, const Matrix& scaledInputs);
/// Throws unless the loss is defined for these scaled targets.
void checkTargets(const Problem& problem, const Matrix& targets);

}  // namespace bplab
