#include <emscripten/bind.h>

#include <string>

#include "core/run/model.hpp"
#include "wasm/convert.hpp"

namespace bplab::js {

namespace {

Scaling scalingFrom(const val& scaling) {
  return {vectorFrom(scaling["centre"]), vectorFrom(scaling["spread"]),
          numberAt(scaling, "offset")};
}

/// Predicts from a model file, by the same code as a run.
val predictSaved(const val& model, const val& rows) {
  const auto names = [&](const char* key) {
    return emscripten::vecFromJSArray<std::string>(model[key]);
  };
  const Network network(indexesFrom(model["sizes"]),
                        allNamed(activations(), names("activations"), "model.layers"));
  const Coding coding(allNamed(features, names("features"), "model.features"),
                      vectorFrom(model["fill"]), scalingFrom(model["inputScaling"]),
                      scalingFrom(model["outputScaling"]));
  return Value(predict(network, coding, vectorFrom(model["weights"]), matrixFrom(rows))).value;
}

}  // namespace

EMSCRIPTEN_BINDINGS(model) { emscripten::function("predictSaved", predictSaved); }

}  // namespace bplab::js
