#include "core/run/run.hpp"

#include <emscripten/bind.h>

#include <algorithm>
#include <array>
#include <memory>

#include "wasm/setup.hpp"

namespace bplab::js {

namespace {

/// JavaScript may ask for Infinity epochs.
Epoch epochFrom(double count) { return static_cast<Epoch>(std::min(count, 0x1p53)); }

std::unique_ptr<Run> createRun(const val& setup) { return std::make_unique<Run>(setupFrom(setup)); }

void advance(Run& run, double epochs, double seconds) { run.advance(epochFrom(epochs), seconds); }
void seek(Run& run, double epoch) { run.seek(epochFrom(epoch)); }
void change(Run& run, const val& edit) { run.change(editFrom(edit)); }

// Three plain numbers cross far faster than one object, and a step can take a microsecond.
double epoch(Run& run) { return static_cast<double>(run.trainer().progress().epoch); }
double error(Run& run) { return run.trainer().error(); }
int stop(Run& run) { return static_cast<int>(run.trainer().progress().stop); }

val weights(Run& run) { return Value(run.trainer().weights()).value; }

val state(Run& run) {
  Trainer& trainer = run.trainer();
  const Progress& progress = trainer.progress();
  const val rate = object({{"name", trainer.method().rate}, {"value", finite(trainer.rate())}});
  return object({{"gradient", trainer.gradientNorm()},
                 {"rate", trainer.method().rate.empty() ? val::null() : rate},
                 {"rejectedSteps", progress.rejectedSteps},
                 {"validationFailures", progress.validationFailures},
                 {"bestEpoch", trainer.validates() ? Value(progress.bestEpoch) : Value(absent)},
                 {"restored", progress.restored},
                 {"seconds", progress.seconds},
                 {"cut", run.conditions().cut}});
}

val history(Run& run) {
  const std::vector<Record> records = run.trainer().history();
  const auto column = [&](double Record::* field) {
    Vector values(records.size());
    std::ranges::transform(records, values.begin(), field);
    return values.allFinite() ? Value(values) : Value(absent);
  };
  return object({{"epoch", column(&Record::epoch)},
                 {"train", column(&Record::train)},
                 {"validation", column(&Record::validation)},
                 {"test", column(&Record::test)},
                 {"gradient", column(&Record::gradient)},
                 {"rate", column(&Record::rate)},
                 {"wrong", column(&Record::wrong)}});
}

val samples(Run& run, const val& part) {
  const Samples picked = run.samples(partFrom(part));
  return object({{"rows", rowsOf(run.conditions().parts, partFrom(part))},
                 {"inputs", picked.inputs},
                 {"targets", picked.targets}});
}

val predict(Run& run, const val& rows) {
  return Value(run.model().predict(matrixFrom(rows))).value;
}

val coding(Run& run) {
  const auto describe = [](const Scaling& scaling) {
    return object(
        {{"centre", scaling.centre}, {"spread", scaling.spread}, {"offset", scaling.offset}});
  };
  const Coding& fitted = run.model().coding;
  return object({{"fill", fitted.fill()},
                 {"inputs", describe(fitted.inputs())},
                 {"targets", describe(fitted.targets())}});
}

val checkpoint(Run& run) { return Value(run.checkpoint()).value; }

void resume(Run& run, const val& numbers) {
  run.resume(emscripten::convertJSArrayToNumberVector<double>(numbers));
}

}  // namespace

EMSCRIPTEN_BINDINGS(run) {
  emscripten::class_<Run>("Run")
      .constructor(createRun)
      .function("advance", advance)
      .function("seek", seek)
      .function("change", change)
      .function("epoch", epoch)
      .function("error", error)
      .function("stop", stop)
      .function("weights", weights)
      .function("state", state)
      .function("history", history)
      .function("samples", samples)
      .function("predict", predict)
      .function("coding", coding)
      .function("checkpoint", checkpoint)
      .function("resume", resume);
}

}  // namespace bplab::js
