#include "welfare/points.hpp"

#include <algorithm>

namespace povcast {
namespace {

/// Walks up one component's curve.
class Cursor {
 public:
  explicit Cursor(const Component& component) : component_(component) { load(); }

  double next_level() const { return to_.welfare; }

  /// The weighted share below `level`, which is at most next_level().
  double share_below(double level) const {
    const double along =
        level == to_.welfare ? to_.rank : from_.rank + slope_ * (level - from_.welfare);
    return component_.weight * std::min(along, to_.rank);
  }

  /// Moves past everyone at or below `level`, and gives the weighted share of them.
  double pass(double level) {
    while (to_.welfare <= level) {
      from_ = to_;
      ++index_;
      load();
    }
    return share_below(level);
  }

 private:
  void load() {
    const bool is_past_end = index_ == component_.curve->size();
    to_ = is_past_end ? Point{1, kNoLimit} : component_.curve->point(index_);
    to_.welfare *= component_.scale;
    slope_ =
        to_.welfare > from_.welfare ? (to_.rank - from_.rank) / (to_.welfare - from_.welfare) : 0;
  }

  Component component_;
  size_t index_ = 0;
  Point from_{0, 0};
  Point to_{0, 0};
  double slope_ = 0;
};

}  // namespace

std::vector<Point> pooled_points(Distribution distribution) {
  std::vector<Cursor> cursors(distribution.begin(), distribution.end());
  std::vector<Point> points;
  points.reserve(distribution.size() * (distribution.front().curve->size() + 8));
  double at_floor = 0;
  for (Cursor& cursor : cursors) at_floor += cursor.pass(kWelfareFloor);
  if (at_floor > 0) points.assign({{0, kWelfareFloor}, {at_floor, kWelfareFloor}});
  while (true) {
    double level = kNoLimit;
    for (const Cursor& cursor : cursors) level = std::min(level, cursor.next_level());
    if (level == kNoLimit) break;
    double below = 0;
    double through = 0;
    for (Cursor& cursor : cursors) {
      below += cursor.share_below(level);
      through += cursor.pass(level);
    }
    points.push_back({std::min(below, 1.0), level});
    if (through > below) points.push_back({std::min(through, 1.0), level});
  }
  points.back().rank = 1;
  return points;
}

Moments moments(std::span<const Point> points) {
  double welfare = 0;
  double ranked = 0;
  double ranked_twice = 0;
  for (size_t i = 1; i < points.size(); ++i) {
    const double width = points[i].rank - points[i - 1].rank;
    const double rise = points[i].welfare - points[i - 1].welfare;
    const double rank = points[i].rank - 0.5 * width;
    const double held = width * (points[i].welfare - 0.5 * rise);
    welfare += held;
    ranked += rank * held + width * width * rise * (1.0 / 12);
    ranked_twice += rank * rank * held;
  }
  const double mean_rank = ranked / welfare;
  return {welfare, std::max(0.0, 2 * mean_rank - 1),
          ranked_twice / welfare - mean_rank * mean_rank};
}

}  // namespace povcast
