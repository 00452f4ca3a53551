#include "wasm/setup.hpp"

#include <algorithm>

namespace bplab::js {

namespace {

template <class Enum>
Enum enumFrom(const val& name, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, name.as<std::string>());
  if (found == names.end()) throw InputError("name", "unknown: " + name.as<std::string>());
  return static_cast<Enum>(found - names.begin());
}

Samples samplesFrom(const val& data) {
  return {matrixFrom(data["inputs"]), matrixFrom(data["targets"])};
}

Share shareFrom(const val& share) {
  if (share.isNumber()) return {share.as<double>(), {}};
  return {0, indexesFrom(share)};
}

}  // namespace

SplitPlan splitFrom(const val& split) {
  return {.validation = shareFrom(split["validation"]),
          .test = shareFrom(split["test"]),
          .fromEnd = textAt(split, "from") == "end",
          .seed = static_cast<Seed>(numberAt(split, "seed"))};
}

Task taskFrom(const val& name) { return enumFrom<Task>(name, taskNames); }

Part partFrom(const val& name) {
  return enumFrom<Part>(name, std::array<std::string_view, 3>{"train", "validation", "test"});
}

ParameterValues parametersFrom(const val& values) {
  ParameterValues parameters;
  const val names = val::global("Object").call<val>("keys", values);
  for (const auto& name : emscripten::vecFromJSArray<std::string>(names)) {
    parameters[name] = numberAt(values, name.c_str());
  }
  return parameters;
}

Edit editFrom(const val& edit) {
  const std::string kind = textAt(edit, "kind");
  if (kind == "parameters") return SetParameters{parametersFrom(edit["values"])};
  if (kind == "weight") {
    return SetWeight{indexAt(edit, "index"), numberAt(edit, "value"), edit["cut"].as<bool>()};
  }
  if (kind == "points") {
    return EditPoints{indexesFrom(edit["erase"]), samplesFrom(edit), partFrom(edit["part"])};
  }
  return TimeUp{};
}

Setup setupFrom(const val& setup) {
  using emscripten::vecFromJSArray;
  constexpr std::array<std::string_view, 4> scales{"minmax", "premnmx", "standard", "none"};
  constexpr std::array<std::string_view, 2> precisions{"double", "single"};
  Setup result{.data = samplesFrom(setup),
               .task = taskFrom(setup["task"]),
               .features = vecFromJSArray<std::string>(setup["features"]),
               .split = splitFrom(setup["split"]),
               .scale = enumFrom<Scale>(setup["scale"], scales),
               .hidden = indexesFrom(setup["hidden"]),
               .activations = vecFromJSArray<std::string>(setup["activations"]),
               .init = textAt(setup, "init"),
               .range = intervalFrom(setup["range"]),
               .weights = std::nullopt,
               .frozen = indexesFrom(setup["frozen"]),
               .method = textAt(setup, "method"),
               .loss = textAt(setup, "loss"),
               .precision = enumFrom<Precision>(setup["precision"], precisions),
               .parameters = parametersFrom(setup["parameters"]),
               .seed = static_cast<Seed>(numberAt(setup, "seed")),
               .changes = {}};
  if (!setup["weights"].isNull()) result.weights = vectorFrom(setup["weights"]);
  for (const val& change : vecFromJSArray<val>(setup["changes"])) {
    result.changes.push_back({static_cast<Epoch>(numberAt(change, "epoch")), editFrom(change)});
  }
  return result;
}

}  // namespace bplab::js
