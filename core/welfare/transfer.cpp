#include "welfare/transfer.hpp"

#include <algorithm>
#include <cmath>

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

/// The share of the others who are paid, where the share `rate` are poor.
double leaked_share(const Transfer& transfer, double rate) {
  return rate < 1 ? std::min(1.0, transfer.leakage * rate / (1 - rate)) : 0;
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
  if (rate < 1)
    add_groups(std::move(others), leaked_share(transfer, rate), transfer.amount, payout);
  return payout;
}

double share_below_once_paid(const Transfer& transfer, double line,
                             const std::function<double(double)>& share_before) {
  const double lifted_from = line - transfer.amount;
  const double targeted = share_before(std::min(line, transfer.line));
  const double still_poor =
      transfer.undercoverage * targeted +
      (1 - transfer.undercoverage) * share_before(std::min(lifted_from, transfer.line));
  if (line <= transfer.line) return still_poor;
  const auto others_below = [&](double level) {
    return std::max(0.0, share_before(level) - targeted);
  };
  return still_poor +
         std::lerp(others_below(line), others_below(lifted_from), leaked_share(transfer, targeted));
}

}  // namespace povcast
