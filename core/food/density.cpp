#include "food/density.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace povcast::food {

double density_at(const Normal& normal, double x) {
  const double z = (x - normal.mean) / normal.deviation;
  return std::exp(-z * z / 2) / (normal.deviation * std::sqrt(2 * std::numbers::pi));
}

Shape shape_of(const std::vector<double>& values) {
  const auto size = static_cast<double>(values.size());
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / size;
  const auto moment = [&](int power) {
    double sum = 0;
    for (const double value : values) sum += std::pow(value - mean, power);
    return sum / size;
  };
  Shape shape{std::sqrt(moment(2)), moment(4) / std::pow(moment(2), 2) - 3, {}};

  constexpr int kBars = 30;
  const auto [least, most] = std::ranges::minmax(values);
  const double width = (most - least) / kBars;
  for (int i = 0; i < kBars; ++i) {
    const double from = least + i * width;
    shape.bars.push_back(
        {from, from + width, 0, density_at({mean, shape.deviation}, from + width / 2)});
  }
  for (const double value : values) {
    const int bar = std::min(static_cast<int>((value - least) / width), kBars - 1);
    shape.bars[bar].density += 1 / (size * width);
  }
  return shape;
}

}  // namespace povcast::food
