#include "core/data/data_sets.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace bplab {

namespace {

using std::numbers::pi;
using Kind = DataSet::Kind;

constexpr Parameter wrongLabels{"wrong_labels", 0, 0, 0.5};
constexpr Parameter frequency{"frequency", 1, 0.01, 100};
constexpr Parameter count(double initial) {
  return {"count", initial, 2, 100'000, Parameter::Kind::whole};
}
constexpr Parameter noise(double initial) { return {"noise", initial, 0, 10}; }
constexpr Parameter classes(double initial) {
  return {"classes", initial, 2, 6, Parameter::Kind::whole};
}

/// Evenly spaced, both ends included.
double along(const Draw& draw, double from, double to) {
  return from + (to - from) * static_cast<double>(draw.index) / static_cast<double>(draw.count - 1);
}

template <class Function>
DrawnPoint onCurve(double x, Function target) {
  return {x, 0, target(x)};
}

template <class Function>
DrawnPoint inSquare(const Draw& draw, Interval side, Function target) {
  const double x = draw.random->uniform(side);
  const double y = draw.random->uniform(side);
  return {x, y, static_cast<double>(target(x, y))};
}

template <class Gate>
DrawnPoint onCorner(const Draw& draw, Gate gate) {
  const bool x = draw.index % 4 >= 2;
  const bool y = draw.index % 2 == 1;
  return {static_cast<double>(x), static_cast<double>(y), static_cast<double>(gate(x, y))};
}

/// Classes take turns, so they are equally large.
double classInTurn(const Draw& draw) { return static_cast<double>(draw.index % draw.classes); }

double classAngle(const Draw& draw) {
  return 2 * pi * classInTurn(draw) / static_cast<double>(draw.classes);
}

DrawnPoint polar(double radius, double angle, double target) {
  return {radius * std::cos(angle), radius * std::sin(angle), target};
}

DrawnPoint circle(const Draw& draw) {
  const double inside = classInTurn(draw);
  const double radius =
      inside == 1 ? 0.5 * std::sqrt(draw.random->uniform()) : draw.random->uniform({0.7, 1});
  return polar(radius, draw.random->uniform({0, 2 * pi}), inside);
}

DrawnPoint blobs(const Draw& draw) {
  return polar(0.6, classAngle(draw) + pi / 4, classInTurn(draw));
}

DrawnPoint moons(const Draw& draw) {
  const double side = 2 * classInTurn(draw) - 1;
  const DrawnPoint arc = polar(0.6, draw.random->uniform({0, pi}), classInTurn(draw));
  return {side * (arc.x - 0.3), side * (arc.y - 0.15), arc.target};
}

DrawnPoint spirals(const Draw& draw) {
  const double progress = along(draw, 0, 1);
  const double turns = 3.5 / static_cast<double>(draw.classes);
  return polar(0.08 + 0.92 * progress, classAngle(draw) + 2 * pi * turns * progress,
               classInTurn(draw));
}

std::vector<Parameter> usual(double rows, double deviation = 0) {
  return {count(rows), noise(deviation), wrongLabels};
}

std::vector<Parameter> with(std::vector<Parameter> parameters, Parameter extra) {
  parameters.push_back(extra);
  return parameters;
}

double setting(const DataSet& set, const ParameterValues& values, std::string_view name,
               double otherwise = 0) {
  const auto found = std::ranges::find(set.parameters, name, &Parameter::name);
  return found == set.parameters.end() ? otherwise : valueOf(*found, values);
}

void spoil(Vector& targets, double share, Index classes, Seed seed) {
  Random random(seed, Stream::faults);
  std::vector<Index> rows(targets.size());
  random.permute(rows);
  rows.resize(std::lround(share * static_cast<double>(rows.size())));
  const Interval range{targets.minCoeff(), targets.maxCoeff()};
  for (const Index row : rows) {
    if (classes == 0) {
      targets[row] = random.uniform(range);
    } else {
      const auto shift = static_cast<double>(1 + random.below(classes - 1));
      targets[row] = std::fmod(targets[row] + shift, static_cast<double>(classes));
    }
  }
}

}  // namespace

std::span<const DataSet> dataSets() {
  static const std::array table{
      DataSet{"half-sine", Kind::curve, usual(101),
              [](const Draw& d) {
                return onCurve(along(d, 0, pi), [](double x) { return std::sin(x); });
              }},
      DataSet{"slow-sine",
              Kind::curve,
              {noise(0), wrongLabels},
              [](const Draw& d) {
                return onCurve(static_cast<double>(d.index + 1),
                               [](double p) { return std::sin(0.1 * p); });
              }},
      DataSet{"sine", Kind::curve, with(usual(101), frequency),
              [](const Draw& d) {
                return onCurve(along(d, -1, 1),
                               [&](double x) { return std::sin(pi * d.frequency * x); });
              }},
      DataSet{"step", Kind::curve, usual(100),
              [](const Draw& d) {
                return onCurve(along(d, -1, 1), [](double x) { return x >= 0 ? 1.0 : 0.0; });
              }},
      DataSet{"sinc", Kind::curve, usual(101),
              [](const Draw& d) {
                return onCurve(along(d, -10, 10),
                               [](double x) { return x == 0 ? 1 : std::sin(x) / x; });
              }},
      DataSet{"parabola", Kind::classes, usual(200),
              [](const Draw& d) {
                return inSquare(d, {0, 1}, [](double x, double y) {
                  return y > 0.2 + 3.6 * (x - 0.5) * (x - 0.5);
                });
              }},
      DataSet{"and", Kind::classes, usual(4),
              [](const Draw& d) { return onCorner(d, [](bool x, bool y) { return x && y; }); }},
      DataSet{"or", Kind::classes, usual(4),
              [](const Draw& d) { return onCorner(d, [](bool x, bool y) { return x || y; }); }},
      DataSet{"xor", Kind::classes, usual(4),
              [](const Draw& d) { return onCorner(d, [](bool x, bool y) { return x != y; }); }},
      DataSet{"quadrants", Kind::classes, usual(200),
              [](const Draw& d) {
                return inSquare(d, {-1, 1}, [](double x, double y) { return x * y > 0; });
              }},
      DataSet{"circle", Kind::classes, usual(200), circle},
      DataSet{"blobs", Kind::classes, with(usual(200, 0.2), classes(2)), blobs},
      DataSet{"moons", Kind::classes, usual(200, 0.06), moons},
      DataSet{"spirals", Kind::classes, with(usual(200), classes(2)), spirals},
      DataSet{"saddle", Kind::surface, usual(300),
              [](const Draw& d) {
                return inSquare(d, {-1, 1}, [](double x, double y) { return x * x - y * y; });
              }},
      DataSet{"hills", Kind::surface, usual(300),
              [](const Draw& d) {
                return inSquare(d, {-1, 1}, [](double x, double y) {
                  return std::sin(pi * x) * std::cos(pi * y);
                });
              }},
  };
  return table;
}

GeneratedData generate(const DataSet& set, const ParameterValues& values, Seed seed) {
  Random positions(seed, Stream::points);
  Random jitter(seed, Stream::noise);
  const bool hasClasses = set.kind == Kind::classes;
  const double deviation = setting(set, values, "noise");
  Draw draw{.index = 0,
            .count = static_cast<Index>(setting(set, values, "count", 200)),
            .frequency = setting(set, values, "frequency"),
            .classes = static_cast<Index>(setting(set, values, "classes", hasClasses ? 2 : 0)),
            .random = &positions};

  Matrix inputs(draw.count, 2);
  Vector targets(draw.count);
  for (; draw.index < draw.count; ++draw.index) {
    DrawnPoint point = set.point(draw);
    if (hasClasses) {
      point.x += deviation * jitter.normal();
      point.y += deviation * jitter.normal();
    } else {
      point.target += deviation * jitter.normal();
    }
    inputs.row(draw.index) << point.x, point.y;
    targets[draw.index] = point.target;
  }
  spoil(targets, setting(set, values, "wrong_labels"), draw.classes, seed);

  if (set.kind == Kind::curve) return {{inputs.leftCols(1), targets}, Task::regression};
  if (set.kind == Kind::surface) return {{inputs, targets}, Task::regression};
  if (draw.classes == 2) return {{inputs, 2 * targets.array() - 1}, Task::signs};
  Matrix oneHot = Matrix::Zero(draw.count, draw.classes);
  for (Index row = 0; row < draw.count; ++row) oneHot(row, static_cast<Index>(targets[row])) = 1;
  return {{inputs, oneHot}, Task::labels};
}

}  // namespace bplab
