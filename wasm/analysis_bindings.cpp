#include <emscripten/bind.h>

#include <array>
#include <ranges>

#include "core/analysis/baseline.hpp"
#include "core/analysis/maps.hpp"
#include "core/analysis/metrics.hpp"
#include "core/analysis/statistics.hpp"
#include "core/analysis/trace.hpp"
#include "core/run/run.hpp"
#include "wasm/setup.hpp"

namespace bplab::js {

namespace {

Axis axisFrom(const val& axis) {
  return {{numberAt(axis, "from"), numberAt(axis, "to")}, indexAt(axis, "count")};
}

Matrix gridFrom(const val& grid) {
  std::vector<Axis> axes;
  for (const val& axis : emscripten::vecFromJSArray<val>(grid)) axes.push_back(axisFrom(axis));
  return gridOf(axes);
}

val describeFit(const FitMetrics& fit) {
  return object({{"mse", fit.mse},
                 {"rmse", fit.rmse},
                 {"mae", fit.mae},
                 {"mape", fit.mape},
                 {"r", fit.r},
                 {"r2", fit.r2}});
}

val describeClasses(const ClassMetrics& classes) {
  const auto plain = [](const auto& numbers) { return arrayOf(numbers, std::identity{}); };
  return object({{"accuracy", classes.accuracy},
                 {"wrong", classes.wrong},
                 {"confusion", arrayOf(classes.confusion.rowwise(), plain)},
                 {"precision", plain(classes.precision)},
                 {"recall", plain(classes.recall)}});
}

template <class Predictor>
val metricsOf(Run& run, const Predictor& predictor) {
  const Task task = run.model().problem.task;
  const auto describePart = [&](Part part) {
    const Samples samples = run.samples(part);
    if (samples.count() == 0) return val::null();
    const Matrix outputs = predictor.predict(samples.inputs);
    const val each = arrayOf(std::views::iota(Index{0}, outputs.cols()), [&](Index j) {
      return describeFit(fitMetrics(samples.targets.col(j), outputs.col(j)));
    });
    const val classes = task == Task::regression
                            ? val::null()
                            : describeClasses(classMetrics(samples.targets, outputs, task));
    return val::global("Object").call<val>("assign", object({{"rows", samples.count()}}),
                                           describeFit(fitMetrics(samples.targets, outputs)),
                                           classes, object({{"outputs", each}}));
  };
  return object({{"train", describePart(Part::train)},
                 {"validation", describePart(Part::validation)},
                 {"test", describePart(Part::test)}});
}

val metrics(Run& run) { return metricsOf(run, run.model()); }

val baseline(Run& run) {
  return metricsOf(run, LinearBaseline(run.samples(Part::train), run.model().problem.task));
}

val classes(const val& rows, const val& task) {
  return Value(classesOf(matrixFrom(rows), taskFrom(task))).value;
}

val roc(Run& run, const val& part, Index positive) {
  const Samples samples = run.samples(partFrom(part));
  const RocCurve curve = rocCurve(samples.targets, run.model().predict(samples.inputs),
                                  run.model().problem.task, positive);
  return object({{"falsePositiveRate", curve.falsePositiveRate},
                 {"truePositiveRate", curve.truePositiveRate},
                 {"area", curve.area}});
}

val errorHistogram(Run& run, const val& part, Index output, Index bins) {
  const Samples samples = run.samples(partFrom(part));
  if (samples.count() == 0) return val::null();
  const Matrix errors = samples.targets - run.model().predict(samples.inputs);
  const auto [edges, counts] = histogram(errors.col(output).unaryExpr(&finite), bins);
  return object({{"edges", edges}, {"counts", counts}});
}

val map(Run& run, const val& grid) { return columnsOf(run.model().predict(gridFrom(grid))); }

val mapNeurons(Run& run, const val& grid) {
  const NeuronMaps maps = neuronMaps(run.model(), gridFrom(grid));
  return object({{"layers", arrayOf(maps.layers, columnsOf)}, {"terms", columnsOf(maps.terms)}});
}

val surface(Run& run, const val& x, const val& y) {
  Trainer& trainer = run.trainer();
  return Value(errorSurface(trainer.objective(), trainer.weights(),
                            {indexAt(x, "weight"), axisFrom(x)},
                            {indexAt(y, "weight"), axisFrom(y)}))
      .value;
}

val traceRow(Run& run, Index row, double rate) {
  const Model model = run.model();
  const Trace result =
      trace(model.problem, model.weights, model.coding.encode(run.trainingRow(row)), rate,
            run.conditions().heldWeights());
  const auto describeLayer = [](const LayerTrace& layer) {
    return object({{"n", layer.n},
                   {"a", layer.a},
                   {"slope", layer.slope},
                   {"blame", layer.blame},
                   {"delta", layer.delta}});
  };
  return object({{"input", result.input},
                 {"target", result.target},
                 {"error", result.error},
                 {"loss", result.loss},
                 {"layers", arrayOf(result.layers, describeLayer)},
                 {"gradient", result.gradient},
                 {"change", result.change},
                 {"updated", result.updated}});
}

val curve(const std::string& activation, const val& axis) {
  return columnsOf(activationCurve(activationNamed(activation), axisFrom(axis)));
}

val summary(const val& values) {
  const Summary result = summarise(vectorFrom(values));
  return object({{"min", result.min},
                 {"lowerQuartile", result.lowerQuartile},
                 {"median", result.median},
                 {"upperQuartile", result.upperQuartile},
                 {"max", result.max},
                 {"mean", result.mean}});
}

val permutation(Index count, double seed) {
  std::vector<Index> order(count);
  Random(static_cast<Seed>(seed), Stream::split).permute(order);
  return Value(order).value;
}

val splitRows(const val& targets, const val& task, const val& plan) {
  const std::vector<Part> parts = split(matrixFrom(targets), taskFrom(task), splitFrom(plan));
  return object(
      {{"train", rowsOf(parts, Part::train)}, {"validation", rowsOf(parts, Part::validation)}});
}

val ranges(const val& rows) {
  return arrayOf(rangesOf(matrixFrom(rows)), [](Interval range) {
    return arrayOf(std::array{range.low, range.high}, std::identity{});
  });
}

val rescale(const val& rows, const val& from, const val& to, bool undo) {
  std::vector<Interval> ranges;
  for (const val& ends : emscripten::vecFromJSArray<val>(from))
    ranges.push_back(intervalFrom(ends));
  const Scaling scaling = Scaling::between(ranges, intervalFrom(to));
  return Value(undo ? scaling.undo(matrixFrom(rows)) : scaling.apply(matrixFrom(rows))).value;
}

}  // namespace

EMSCRIPTEN_BINDINGS(analysis) {
  using emscripten::function;
  function("metrics", metrics);
  function("baseline", baseline);
  function("classes", classes);
  function("roc", roc);
  function("errorHistogram", errorHistogram);
  function("map", map);
  function("neuronMaps", mapNeurons);
  function("surface", surface);
  function("trace", traceRow);
  function("activationCurve", curve);
  function("summarise", summary);
  function("permutation", permutation);
  function("split", splitRows);
  function("ranges", ranges);
  function("rescale", rescale);
}

}  // namespace bplab::js
