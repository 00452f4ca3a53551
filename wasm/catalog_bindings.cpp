#include "core/training/catalog.hpp"

#include <emscripten/bind.h>

#include <array>

#include "core/data/data_sets.hpp"
#include "core/limits.hpp"
#include "core/network/initial_weights.hpp"
#include "core/network/loss.hpp"
#include "core/training/controls.hpp"
#include "core/version.hpp"
#include "wasm/setup.hpp"

namespace bplab::js {

namespace {

val describeParameter(const Parameter& parameter) {
  constexpr std::array<std::string_view, 3> kinds{"real", "whole", "flag"};
  return object({{"name", parameter.name},
                 {"default", parameter.initial},
                 {"min", parameter.min},
                 {"max", parameter.max},
                 {"kind", kinds.at(static_cast<std::size_t>(parameter.kind))}});
}

val describeMethod(const MethodInfo& method) {
  const auto common = [](const auto& declared) { return describeParameter(declared.parameter); };
  return object({{"name", method.name},
                 {"title", method.title},
                 {"parameters", arrayOf(method.create({})->parameters(), describeParameter)},
                 {"common", arrayOf(Controls::declarations(method), common)},
                 {"leastSquares", method.family == MethodInfo::Family::leastSquares},
                 {"singlePrecision", method.family == MethodInfo::Family::gradient}});
}

val describeActivation(const Activation& activation) {
  const std::array range{activation.range.low, activation.range.high};
  return object({{"name", activation.name},
                 {"title", activation.title},
                 {"range", arrayOf(range, std::identity{})},
                 {"hasGradient", activation.hasGradient}});
}

val describeDataSet(const DataSet& set) {
  constexpr std::array<std::string_view, 3> kinds{"curve", "classes", "surface"};
  return object({{"name", set.name},
                 {"kind", kinds.at(static_cast<std::size_t>(set.kind))},
                 {"parameters", arrayOf(set.parameters, describeParameter)}});
}

val catalog() {
  const auto name = [](const auto& entry) { return entry.name; };
  return object({{"engine", Index{engineVersion}},
                 {"methods", arrayOf(methods(), describeMethod)},
                 {"activations", arrayOf(activations(), describeActivation)},
                 {"losses", arrayOf(losses, name)},
                 {"initializers", arrayOf(initializers(), name)},
                 {"dataSets", arrayOf(dataSets(), describeDataSet)},
                 {"limits", object({{"hiddenLayers", limits::hiddenLayers},
                                    {"neurons", limits::neurons},
                                    {"weights", limits::weights},
                                    {"systemOrder", limits::systemOrder},
                                    {"cells", limits::cells}})}});
}

val generateData(const std::string& name, const val& parameters, double seed) {
  const auto [samples, task] = generate(named(dataSets(), name, "data.name"),
                                        parametersFrom(parameters), static_cast<Seed>(seed));
  const auto table = [](const Matrix& rows) {
    return object({{"values", rows}, {"columns", rows.cols()}});
  };
  return object({{"inputs", table(samples.inputs)},
                 {"targets", table(samples.targets)},
                 {"task", taskNames.at(static_cast<std::size_t>(task))}});
}

std::string instructionSets() { return Eigen::SimdInstructionSetsInUse(); }

}  // namespace

EMSCRIPTEN_BINDINGS(catalog) {
  emscripten::function("catalog", catalog);
  emscripten::function("generate", generateData);
  emscripten::function("instructionSets", instructionSets);
}

}  // namespace bplab::js
