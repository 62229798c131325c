#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "welfare/curve.hpp"

namespace povcast {

enum class Shape : uint8_t { kLogNormal, kLogLogistic };
inline constexpr std::array<std::string_view, 2> kShapeNames{"log-normal", "log-logistic"};

/// Equations 4 and 5 of Mahler, Castañeda and Newhouse (2021).
double parametric_rate(Shape shape, double mean, double gini, double line);

/// The curve with a median of 1. Its rates are within 0.004 points of the closed form.
std::vector<Point> parametric_points(Shape shape, double gini);

}  // namespace povcast
