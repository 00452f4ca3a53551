// The driver: stop rules, validation, penalties and the history.
#include "tests/core/reference.hpp"

namespace bplab::test {

namespace {

Example overfitting() { return noisyFit({1, 12, 1}, 14, 20); }

}  // namespace

TEST_CASE("stop: goal, at the first epoch that meets it") {
  Trainer trainer = noisyFit({1, 4, 1}, 30).trainer("traingd", {{"lr", 0.1}, {"goal", 0.1}});
  CHECK(finish(trainer) == Stop::goal);
  const std::vector<Record> history = trainer.history();
  CHECK(trainer.error() <= 0.1);
  CHECK(history.at(history.size() - 2).train > 0.1);
}

TEST_CASE("stop: epochs, after which steps do nothing until the limit is raised") {
  for (const Epoch limit : {0, 7}) {
    Trainer trainer = noisyFit({1, 4, 1}, 30).trainer("traingd", {{"epochs", limit}});
    CHECK(finish(trainer) == Stop::epochs);
    trainer.step();
    CHECK(trainer.progress().epoch == limit);
    CHECK(std::ssize(trainer.history()) == limit + 1);
    trainer.setParameters({{"epochs", 20}});
    CHECK(finish(trainer) == Stop::epochs);
    CHECK(trainer.progress().epoch == 20);
  }
}

TEST_CASE("stop: min_grad, at the first epoch whose whole gradient is below it") {
  for (const double batch : {0, 10}) {
    Trainer trainer = noisyFit({1, 4, 1}, 30)
                          .trainer("traingd", {{"lr", 0.02}, {"min_grad", 0.2}, {"batch", batch}});
    Trainer watched = noisyFit({1, 4, 1}, 30).trainer("traingd", {{"lr", 0.02}, {"batch", batch}});
    while (watched.gradientNorm() >= 0.2 && watched.progress().stop == Stop::none) watched.step();
    CHECK(finish(trainer) == Stop::minGrad);
    CHECK(trainer.progress().epoch == watched.progress().epoch);
  }
}

TEST_CASE("stop: mu_max and min_step, once nothing is lower") {
  for (const MethodInfo& method : methods()) {
    if (method.family == MethodInfo::Family::gradient) continue;
    CAPTURE(method.name);
    Example line = noisyFit({1, 1, 1}, 30);
    line.problem.network = networkOf({1, 1}, {"purelin"});
    line.weights = numbers({0.3, 0.2});
    Trainer trainer = line.trainer(method.name, {{"min_grad", 0}});
    CHECK(finish(trainer) ==
          (method.family == MethodInfo::Family::leastSquares ? Stop::muMax : Stop::minStep));
  }
}

TEST_CASE("stop: diverged keeps the last finite weights") {
  for (const double lr : {5.0, 1e300}) {
    Trainer trainer = noisyFit({1, 4, 1}, 30).trainer("traingd", {{"lr", lr}});
    Vector last;
    while (trainer.progress().stop == Stop::none) {
      last = trainer.weights();
      trainer.step();
    }
    CHECK(trainer.progress().stop == Stop::diverged);
    CHECK(gap(trainer.weights(), last) == 0);
    for (const Record& record : trainer.history()) CHECK(std::isfinite(record.train));
  }
}

TEST_CASE("stop: validation, on reaching max_fail, with the best weights restored") {
  const Example fit = overfitting();
  Trainer trainer = fit.trainer("trainlm", {{"max_fail", 4}});
  std::vector<Vector> path{trainer.weights()};
  while (trainer.progress().stop == Stop::none) {
    trainer.step();
    path.push_back(trainer.weights());
  }
  const std::vector<Record> history = trainer.history();
  const auto best = std::ranges::min_element(history, {}, &Record::validation) - history.begin();
  CHECK(trainer.progress().stop == Stop::validation);
  CHECK(trainer.progress().bestEpoch == best);
  CHECK(trainer.progress().epoch == best + 4);
  CHECK(gap(trainer.weights(), path[best]) == 0);
  CHECK(trainer.error() == history[best].train);
  CHECK(history.back().train < trainer.error());
  CHECK_THAT(history[best].validation,
             WithinRel(reference::loss(fit.problem, path[best], fit.samples.validation), 1e-12));
  CHECK_THAT(history[best].test,
             WithinRel(reference::loss(fit.problem, path[best], fit.samples.test), 1e-12));
}

TEST_CASE("other stops restore the best weights too, unless the goal is met or max_fail is 0") {
  Trainer unchecked = overfitting().trainer("trainlm", {{"max_fail", 0}, {"epochs", 30}});
  CHECK(finish(unchecked) == Stop::epochs);
  CHECK_FALSE(unchecked.progress().restored);

  Trainer limited = overfitting().trainer("trainlm", {{"max_fail", 99}, {"epochs", 30}});
  CHECK(finish(limited) == Stop::epochs);
  CHECK(limited.error() > unchecked.error());

  Trainer timed = overfitting().trainer("trainlm", {{"max_fail", 99}});
  runEpochs(timed, 30);
  timed.stopForTime();
  CHECK(timed.progress().stop == Stop::time);
  CHECK(timed.error() == limited.error());

  Trainer met = overfitting().trainer("trainlm", {{"max_fail", 99}, {"goal", unchecked.error()}});
  CHECK(finish(met) == Stop::goal);
  CHECK(met.error() == unchecked.error());
}

TEST_CASE("test rows never affect training") {
  Example other = overfitting();
  other.samples.test.targets *= -3;
  Trainer first = overfitting().trainer("trainlm");
  Trainer second = other.trainer("trainlm");
  finish(first);
  finish(second);
  CHECK(gap(first.weights(), second.weights()) == 0);
}

TEST_CASE("with a penalty, methods reach the ridge solution and report the bare loss") {
  // ½Σ(w·x + b − t)² + ½·l2·w² is least at b = 1 and w = Σxt / (Σx² + l2).
  const Example ridge{{networkOf({1, 1}, {"purelin"}), lossNamed("half-sse")},
                      {{numbers({-1, 0, 1}), numbers({-1, 1, 3})}, {}, {}},
                      numbers({0.3, 0.2})};
  for (const MethodInfo& method : methods()) {
    if (method.regularises) continue;
    CAPTURE(method.name);
    Trainer trainer = ridge.trainer(method.name, {{"l2", 2}, {"epochs", 20000}});
    finish(trainer);
    CHECK(gap(trainer.weights(), numbers({1, 1})) < 1e-4);
    CHECK_THAT(trainer.error(), WithinAbs(1, 1e-3));
  }
}

TEST_CASE("frozen weights stay, under every method, while the rest learn") {
  for (const MethodInfo& method : methods()) {
    for (const Index count : {6, 30}) {
      CAPTURE(method.name, count);
      const Example fit = noisyFit({1, 4, 1}, count);
      const std::vector<Index> frozen{0, 3, 12};
      Trainer trainer(fit.problem, fit.samples, fit.weights, method, {{"l2", 0.01}}, 0, frozen);
      const double before = trainer.error();
      runEpochs(trainer, 10);
      CHECK(gap(trainer.weights()(frozen), fit.weights(frozen)) == 0);
      CHECK(trainer.error() < before);
    }
  }
}

TEST_CASE("an epoch of mini-batches is one update a batch, in order or freshly shuffled") {
  const Example fit = noisyFit({2, 3, 1}, 23);
  for (const bool shuffle : {false, true}) {
    Trainer trainer =
        fit.trainer("traingd", {{"batch", 5}, {"lr", 0.1}, {"shuffle", shuffle ? 1 : 0}});
    Point point(fit.weights.size());
    point.weights = fit.weights;
    std::vector<Index> order(23);
    std::iota(order.begin(), order.end(), 0);
    for (const unsigned epoch : {1U, 2U}) {
      if (shuffle) Random(0, Stream::shuffle, epoch).permute(order);
      for (Index first = 0; first < 23; first += 5) {
        const auto batch = std::span(order).subspan(first, std::min<Index>(5, 23 - first));
        makeObjective(fit.problem, fit.samples.train.pick(batch))->evaluate(point);
        point.weights -= 0.1 * point.gradient;
      }
      trainer.step();
    }
    CHECK(gap(trainer.weights(), point.weights) < 1e-14);
    CHECK_THAT(trainer.error(),
               WithinRel(reference::loss(fit.problem, point.weights, fit.samples.train), 1e-12));
  }
}

}  // namespace bplab::test
