#pragma once

#include <array>
#include <vector>

#include "core/parameter.hpp"
#include "core/training/method.hpp"

namespace bplab {

/// The stop rules and penalties, which all methods share.
struct Controls {
  double epochs = 0;
  double goal = 0;
  double time = 0;
  double minGrad = 0;
  /// 0 turns validation stopping off.
  double maxFail = 0;
  double l1 = 0;
  double l2 = 0;

  Controls(const MethodInfo& method, const ParameterValues& values) {
    for (const auto& [parameter, field] : declarations(method)) {
      this->*field = valueOf(parameter, values);
    }
  }

  struct Declaration {
    Parameter parameter;
    double Controls::* field;
  };

  static std::vector<Declaration> declarations(const MethodInfo& method) {
    constexpr auto whole = Parameter::Kind::whole;
    std::vector<Declaration> all{
        {{"epochs", 1000, 0, 1e9, whole}, &Controls::epochs},
        {{"goal", 0}, &Controls::goal},
        {{"time", infinity}, &Controls::time},
        {{"min_grad", method.defaultMinGrad}, &Controls::minGrad},
        {{"max_fail", method.regularises ? 0.0 : 6.0, 0, infinity, whole}, &Controls::maxFail}};
    if (!method.regularises) {
      all.push_back({{"l1", 0}, &Controls::l1});
      all.push_back({{"l2", 0}, &Controls::l2});
    }
    return all;
  }
};

}  // namespace bplab
