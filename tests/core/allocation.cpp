// A training step allocates nothing. The linker routes allocations here: see CMakeLists.txt.
#include "tests/core/support.hpp"

#ifdef __linux__

namespace bplab::test {

namespace {
long allocations = 0;
}  // namespace

// NOLINTBEGIN(misc-use-internal-linkage)
void* realMalloc(std::size_t size) __asm__("__real_malloc");
void* realCalloc(std::size_t count, std::size_t size) __asm__("__real_calloc");
void* realNew(std::size_t size) __asm__("__real__Znwm");
void* countedMalloc(std::size_t size) __asm__("__wrap_malloc");
void* countedCalloc(std::size_t count, std::size_t size) __asm__("__wrap_calloc");
void* countedNew(std::size_t size) __asm__("__wrap__Znwm");

void* countedMalloc(std::size_t size) {
  ++allocations;
  return realMalloc(size);
}

void* countedCalloc(std::size_t count, std::size_t size) {
  ++allocations;
  return realCalloc(count, size);
}

void* countedNew(std::size_t size) {
  ++allocations;
  return realNew(size);
}
// NOLINTEND(misc-use-internal-linkage)

namespace {

template <class Action>
long allocationsIn(Action action) {
  // The compiler assumes that allocating changes no variable.
  const volatile long& count = allocations;
  const long before = count;
  action();
  return count - before;
}

void checkSteps(const Example& example, std::string_view method, ParameterValues values,
                Epoch epochs = 6) {
  CAPTURE(method, example.weights.size(), example.samples.train.count(), values);
  values.insert({{"epochs", epochs}, {"max_fail", 1e9}, {"min_grad", 0}});
  Trainer trainer = example.trainer(method, values);
  CHECK(allocationsIn([&] { finish(trainer); }) == 0);
  CHECK(trainer.progress().epoch == epochs);
}

}  // namespace

TEST_CASE("the allocation counter sees Eigen and the standard library") {
  Trainer trainer = noisyFit({1, 2, 1}, 5).trainer("traingd");
  CHECK(allocationsIn([&] { static_cast<void>(trainer.history()); }) > 0);
  Vector copy;
  CHECK(allocationsIn([&] { copy = trainer.weights(); }) == 1);
  CHECK(copy.size() == 7);
}

TEST_CASE("no method allocates in a step, on tall or wide problems") {
  Example classes = noisyFit({3, 5, 3}, 60, 10);
  classes.problem = {networkOf({3, 5, 3}, {"poslin", "softmax"}), lossNamed("mse"), Task::labels};
  for (const MethodInfo& method : methods()) {
    checkSteps(noisyFit({2, 6, 2}, 300, 20), method.name, {{"l1", 1e-4}, {"l2", 1e-4}});
    checkSteps(noisyFit({40, 10, 1}, 21), method.name, {}, 3);
    checkSteps(classes, method.name, {});
  }
}

TEST_CASE("mini-batches, single precision and cross-entropy allocate nothing") {
  Example example = noisyFit({3, 20, 2}, 101, 10);
  example.samples.train.targets = example.samples.train.targets.cwiseAbs() / 2;
  for (const Precision precision : {Precision::float64, Precision::float32}) {
    for (const Loss& loss : {lossNamed("mse"), lossNamed("crossentropy")}) {
      example.problem = {networkOf({3, 20, 2}, {"tansig", "logsig"}), loss, Task::labels, 0,
                         precision};
      for (const MethodInfo& method : methods()) {
        if (method.family != MethodInfo::Family::gradient) continue;
        for (const double batch : {0, 1, 32}) {
          checkSteps(example, method.name, {{"batch", batch}, {"shuffle", batch > 1 ? 1 : 0}});
        }
      }
    }
  }
}

TEST_CASE("thinning the history allocates nothing") {
  checkSteps(noisyFit({1, 2, 1}, 5, 2), "traingd", {}, 5 * History::capacity);
}

}  // namespace bplab::test

#endif
