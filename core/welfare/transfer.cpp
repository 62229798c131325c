#include "welfare/transfer.hpp"

#include <algorithm>

namespace povcast {
namespace {

/// Adds the people on a stretch of a curve, of whom the share `paid` get the amount.
void add_groups(std::vector<Point> stretch, double paid, double amount, Payout& payout) {
  const double start = stretch.front().rank;
  const double people = stretch.back().rank - start;
  if (people <= 0) return;
  for (Point& point : stretch) point.rank = (point.rank - start) / people;
  if (paid < 1) payout.groups.push_back({Curve(stretch), people * (1 - paid)});
  if (paid <= 0) return;
  for (Point& point : stretch) point.welfare += amount;
  payout.groups.push_back({Curve(stretch), people * paid});
  payout.recipients += people * paid;
}

}  // namespace

Payout pay(std::span<const Point> points, const Transfer& transfer) {
  const auto split = std::ranges::lower_bound(points, transfer.line, {}, &Point::welfare);
  std::vector<Point> poor(points.begin(), split);
  std::vector<Point> others(split, points.end());
  if (!poor.empty() && !others.empty()) {
    const Point from = poor.back();
    const Point to = others.front();
    const double along = (transfer.line - from.welfare) / (to.welfare - from.welfare);
    const Point edge{std::min(from.rank + along * (to.rank - from.rank), to.rank), transfer.line};
    poor.push_back(edge);
    others.insert(others.begin(), edge);
  }
  const double rate = poor.empty() ? 0 : poor.back().rank;
  Payout payout;
  if (rate > 0) add_groups(std::move(poor), 1 - transfer.undercoverage, transfer.amount, payout);
  if (rate < 1) {
    const double paid = std::min(1.0, transfer.leakage * rate / (1 - rate));
    add_groups(std::move(others), paid, transfer.amount, payout);
  }
  return payout;
}

}  // namespace povcast
