#include "core/training/catalog.hpp"

#include <array>

#include "core/training/methods/adam.hpp"
#include "core/training/methods/adaptive_rate.hpp"
#include "core/training/methods/bayesian_regularisation.hpp"
#include "core/training/methods/bfgs.hpp"
#include "core/training/methods/conjugate_gradient.hpp"
#include "core/training/methods/gradient_descent.hpp"
#include "core/training/methods/levenberg_marquardt.hpp"
#include "core/training/methods/momentum.hpp"
#include "core/training/methods/one_step_secant.hpp"
#include "core/training/methods/powell_beale.hpp"
#include "core/training/methods/resilient.hpp"
#include "core/training/methods/scaled_conjugate_gradient.hpp"

namespace bplab {

std::span<const MethodInfo> methods() {
  static constexpr std::array table{traingd,  traingdm, traingda, traingdx, trainrp,
                                    traincgf, traincgp, traincgb, trainscg, trainbfg,
                                    trainoss, trainlm,  trainbr,  adam};
  return table;
}

}  // namespace bplab
