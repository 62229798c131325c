#include "lab/shape.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace povcast::lab {

Axis welfare_axis(const Survey& survey) {
  Vector logs = log_welfare(survey);
  std::ranges::sort(logs);
  const size_t tail = logs.size() / 1000;
  return {logs[tail], std::max(logs[logs.size() - 1 - tail], logs[tail] + 0.1)};
}

std::vector<ShapePoint> shape_of(Values values, Values weights, Axis axis) {
  constexpr int kSteps = 50;
  const double step = (axis.high - axis.low) / kSteps;
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  std::vector<ShapePoint> points;
  for (int i = 0; i <= kSteps; ++i) points.push_back({axis.low + i * step, 0, 0});
  for (size_t row = 0; row < values.size(); ++row) {
    const double place = std::clamp((values[row] - axis.low) / step, -3.0, kSteps + 3.0);
    const auto next = static_cast<int>(std::ceil(place));
    const double share = weights[row] / total;
    if (next <= kSteps) points[std::max(next, 0)].cumulative += share;
    for (int i = std::max(next - 2, 0); i <= std::min(next + 1, kSteps); ++i) {
      points[i].density += share * (2 - std::abs(place - i)) / (4 * step);
    }
  }
  for (int i = 1; i <= kSteps; ++i) points[i].cumulative += points[i - 1].cumulative;
  return points;
}

}  // namespace povcast::lab
