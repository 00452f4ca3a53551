#pragma once

#include "core/data/samples.hpp"
#include "core/network/pass.hpp"

namespace bplab {

/// The block's samples in the wrong class, after a forward pass. `zero` is as for `classOf`.
template <class T>
Index misclassified(const Pass<T>& pass, Task task, T zero) {
  if (task == Task::regression) return 0;
  if (task == Task::signs) {
    simd::Pack<T> wrong{};
    for (Index s = 0; s < pass.width(); s += simd::lanes<T>) {
      const auto agreement =
          (simd::load(pass.output().a + s) - zero) * (simd::load(pass.targets() + s) - zero);
      wrong += agreement > 0 ? simd::Pack<T>{} : simd::load(pass.mask() + s);
    }
    return static_cast<Index>(simd::sum(wrong));
  }
  const Index classes = pass.output().layer.neurons;
  const auto outputs = pass.samplesOf(pass.output().a, classes);
  const auto targets = pass.samplesOf(pass.targets(), classes);
  Index wrong = 0;
  for (Index s = 0; s < pass.count(); ++s) {
    wrong += classOf(outputs.row(s), task) == classOf(targets.row(s), task) ? 0 : 1;
  }
  return wrong;
}

}  // namespace bplab
