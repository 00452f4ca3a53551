// However an epoch is reached (steps, one run, seeking, a checkpoint, a replay), the bits agree.
#include "core/run/run.hpp"

#include <string>

#include "tests/core/support.hpp"

namespace bplab::test {

namespace {

/// With 8,000 rows, the timeline saves a checkpoint every 32 epochs.
Setup setupFor(std::string_view method, Index count = 60) {
  Random random(6, Stream::points);
  Setup setup;
  setup.data = noisySamples(random, count, 2, 1);
  setup.split = {.validation = {0.2, {}}, .test = {0.1, {}}};
  setup.scale = Scale::minmax;
  setup.hidden = {5};
  setup.activations = {"tansig", "purelin"};
  setup.method = method;
  setup.parameters = {{"max_fail", 0}, {"min_grad", 0}, {"batch", 16}, {"shuffle", 1}};
  return setup;
}

std::vector<Change> changes() {
  return {{3, SetParameters{{{"lr", 0.02}, {"mu", 0.5}, {"l2", 1e-4}}}},
          {6, SetWeight{2, 0.7, false}},
          {6, SetWeight{4, 0, true}},
          {11, EditPoints{{0, 5}, {rows({{0.1, 0.2}}), rows({{0.3}})}, Part::train}},
          {15, SetParameters{{{"batch", 0}}}}};
}

/// All that a user can see of the training so far.
std::vector<double> seen(Run& run) {
  Trainer& trainer = run.trainer();
  const Progress& progress = trainer.progress();
  std::vector<double> all(trainer.weights().begin(), trainer.weights().end());
  for (const Epoch count : {progress.epoch, progress.rejectedSteps, progress.validationFailures,
                            progress.bestEpoch, static_cast<Epoch>(progress.stop)}) {
    all.push_back(static_cast<double>(count));
  }
  all.insert(all.end(), {trainer.error(), trainer.gradientNorm()});
  for (const Record& record : trainer.history()) {
    all.insert(all.end(), {record.train, record.validation, record.test, finite(record.rate)});
  }
  return all;
}

std::vector<double> seenAfter(const Setup& setup, Epoch epochs) {
  Run run(setup);
  run.advance(epochs);
  return seen(run);
}

}  // namespace

TEST_CASE("n single steps equal one run of n epochs, even when watched") {
  for (const MethodInfo& method : methods()) {
    CAPTURE(method.name);
    Run run(setupFor(method.name));
    for (int epoch = 0; epoch < 40; ++epoch) {
      run.advance(1);
      seen(run);
    }
    CHECK(run.trainer().progress().epoch == 40);
    CHECK(seen(run) == seenAfter(setupFor(method.name), 40));
  }
}

TEST_CASE("changes made live equal their replay, and seeking crosses them both ways") {
  for (const MethodInfo& method : methods()) {
    CAPTURE(method.name);
    Setup setup = setupFor(method.name, 8000);
    Run run(setup);
    for (const auto& [epoch, edit] : changes()) {
      run.seek(epoch);
      run.change(edit);
    }
    setup.changes = changes();
    for (const Epoch epoch : {40, 34, 11, 2, 33, 6, 0}) {
      CAPTURE(epoch);
      run.seek(epoch);
      CHECK(seen(run) == seenAfter(setup, epoch));
    }
  }
}

TEST_CASE("a checkpoint carries a method's whole state to a new run") {
  for (const MethodInfo& method : methods()) {
    Setup setup = setupFor(method.name);
    setup.changes = changes();
    Run first(setup);
    for (const Epoch epoch : {0, 2, 6, 9, 13, 20}) {
      CAPTURE(method.name, epoch);
      first.seek(epoch);
      Run second(setup);
      second.resume(first.checkpoint());
      second.advance(30 - epoch);
      CHECK(seen(second) == seenAfter(setup, 30));
    }
  }
}

TEST_CASE("another run's checkpoint is refused, and nothing changes") {
  for (const auto& [own, other] : {std::pair{"traingd", "trainbfg"}, {"trainbfg", "traingd"}}) {
    Run run(setupFor(own));
    run.advance(5);
    CHECK_THROWS_WITH(run.resume(Run(setupFor(other)).checkpoint()), StartsWith("checkpoint:"));
    CHECK(seen(run) == seenAfter(setupFor(own), 5));
  }
}

TEST_CASE("a change after rewinding drops the later ones, and their checkpoints") {
  Setup setup = setupFor("traingdm", 8000);
  setup.changes = changes();
  Run run(setup);
  run.advance(70);
  run.seek(4);
  run.change(SetParameters{{{"mc", 0.5}}});
  run.seek(70);
  setup.changes = {changes().front(), {4, SetParameters{{{"mc", 0.5}}}}};
  CHECK(seen(run) == seenAfter(setup, 70));
}

TEST_CASE("a refused change leaves the run and its later changes as they were") {
  Setup setup = setupFor("traingdx");
  setup.changes = changes();
  Run run(setup);
  run.advance(4);
  CHECK_THROWS_AS(run.change(SetWeight{20, 1e300, false}), InputError);
  CHECK_THROWS_AS(run.change(EditPoints{{99}, {Matrix(0, 2), Matrix(0, 1)}, Part::train}),
                  InputError);
  run.advance(16);
  CHECK(seen(run) == seenAfter(setup, 20));
}

TEST_CASE("a recorded change that overflows is named, and the run waits just before it") {
  Setup setup = setupFor("traingd");
  setup.changes = {{3, SetWeight{20, 1e300, false}}};
  Run run(setup);
  CHECK_THROWS_WITH(run.advance(10), StartsWith("changes[0]:"));
  CHECK(seen(run) == seenAfter(setup, 2));
}

TEST_CASE("a checkpoint resumes under conditions that the starting weights could not bear") {
  Setup setup = setupFor("traingd");
  setup.hidden = {};
  setup.activations = {"purelin"};
  setup.weights = numbers({1e10, 0, 0});
  setup.changes = {{1, SetWeight{0, 0, false}},
                   {1, SetWeight{1, 0, false}},
                   {1, SetParameters{{{"l2", 1e300}}}}};
  Run run(setup);
  run.advance(1);
  run.resume(run.checkpoint());
  CHECK(seen(run) == seenAfter(setup, 1));
}

TEST_CASE("stop: time, which a replay takes from the record and not from the clock") {
  Setup setup = setupFor("traingd");
  setup.parameters["time"] = 0;
  Run timed(setup);
  timed.advance(1000);
  CHECK(timed.trainer().progress().stop == Stop::time);

  setup.changes = {{25, TimeUp{}}};
  Run replay(setup);
  replay.advance(1000);
  CHECK(replay.trainer().progress().stop == Stop::time);
  CHECK(replay.trainer().progress().epoch == 25);
}

TEST_CASE("a million epochs leave a short, even history, and can be rewound") {
  Setup setup = setupFor("traingd", 3);
  setup.split = {};
  setup.hidden = {};
  setup.activations = {"purelin"};
  setup.parameters = {{"epochs", 1e6}, {"min_grad", 0}, {"lr", 1e-7}};
  Run run(setup);
  run.advance(1'000'000);
  const std::vector<Record> history = run.trainer().history();
  REQUIRE(history.size() > History::capacity / 2);
  CHECK(history.size() <= History::capacity + 1);
  CHECK(history.back().epoch == 1e6);
  for (std::size_t i = 0; i + 1 < history.size(); ++i) {
    REQUIRE(history[i].epoch == static_cast<double>(i) * history[1].epoch);
  }
  run.seek(static_cast<Epoch>(history[600].epoch));
  CHECK(run.trainer().error() == history[600].train);
}

TEST_CASE("the timeline stays within 32 MB over a million epochs, and leaves no long gap") {
  constexpr Epoch last = 1'000'000;
  for (const std::size_t size : {10, 300'000}) {
    Timeline timeline(1e9);
    for (Epoch epoch = 1; epoch <= last; ++epoch) {
      if (timeline.wants(epoch)) timeline.add(epoch, Checkpoint(size));
    }
    std::size_t count = 0;
    for (Epoch epoch = last; epoch > 0; ++count) {
      const auto* const saved = timeline.latest(epoch - 1);
      const Epoch earlier = saved == nullptr ? 0 : saved->first;
      CHECK(epoch - earlier < last / 4);
      epoch = earlier;
    }
    CHECK(count <= 65);
    CHECK(count * size * sizeof(double) <= 32'000'000);
  }
}

}  // namespace bplab::test
