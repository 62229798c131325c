#include "welfare/curve.hpp"

#include <algorithm>
#include <cmath>

namespace povcast {
namespace {

/// Adds a straight stretch, from welfare `from` at the sums' own rank to the point `to`.
PartialSums extended(const PartialSums& sums, double from, Point to) {
  const double width = to.rank - sums.share;
  const double rise = to.welfare - from;
  const double middle = from + 0.5 * rise;
  constexpr double kTwelfth = 1.0 / 12;
  return {to.rank, sums.welfare + width * middle,
          sums.squares + width * (middle * middle + kTwelfth * rise * rise),
          sums.ranked + width * ((sums.share + 0.5 * width) * middle + kTwelfth * width * rise)};
}

}  // namespace

Curve::Curve(std::span<const Point> points)
    : lowest_(points.front().welfare),
      highest_(points.back().welfare),
      welfare_(points.size()),
      sums_(points.size()) {
  welfare_[0] = lowest_;
  for (size_t i = 1; i < points.size(); ++i) {
    welfare_[i] = points[i].welfare;
    sums_[i] = extended(sums_[i - 1], welfare_[i - 1], points[i]);
  }
}

double Curve::rank_within(size_t segment_end, double level) const {
  const Point from = point(segment_end - 1);
  const Point to = point(segment_end);
  const double along = (level - from.welfare) / (to.welfare - from.welfare);
  return std::min(from.rank + along * (to.rank - from.rank), to.rank);
}

size_t Curve::last_below(double level) const {
  // A search with no branch to mispredict: this loop is most of the cost of a nowcast.
  size_t start = 0;
  for (size_t length = welfare_.size(); length > 1;) {
    const size_t half = length / 2;
    start += half * static_cast<size_t>(welfare_[start + half] < level);
    length -= half;
  }
  return start;
}

PartialSums Curve::below(double level) const {
  if (level <= lowest_) return {};
  if (level > highest_) return total();
  const size_t start = last_below(level);
  return extended(sums_[start], welfare_[start], {rank_within(start + 1, level), level});
}

double Curve::share_below(double level) const {
  if (level <= lowest_) return 0;
  return level > highest_ ? 1 : rank_within(last_below(level) + 1, level);
}

LogSums Curve::log_sums(double low, double high) const {
  LogSums sums;
  for (size_t i = 1; i < size() && welfare_[i - 1] < high; ++i) {
    if (welfare_[i] < low) continue;
    const double from = std::max(welfare_[i - 1], low);
    const double to = std::min(welfare_[i], high);
    const double width = (to < welfare_[i] ? rank_within(i, to) : sums_[i].share) -
                         (from > welfare_[i - 1] ? rank_within(i, from) : sums_[i - 1].share);
    const double growth = to / from - 1;
    const double log_per_growth = growth > 0 ? std::log1p(growth) / growth : 1;
    sums.log += width * (std::log(to) + log_per_growth - 1);
    sums.inverse += width * log_per_growth / from;
  }
  return sums;
}

double Curve::quantile(double rank) const {
  const auto found = std::ranges::lower_bound(sums_, rank, {}, &PartialSums::share);
  if (found == sums_.begin()) return lowest_;
  if (found == sums_.end()) return highest();
  const auto end = static_cast<size_t>(found - sums_.begin());
  const Point from = point(end - 1);
  const Point to = point(end);
  return from.welfare + (to.welfare - from.welfare) * (rank - from.rank) / (to.rank - from.rank);
}

const LogProfile& Curve::profile() const {
  if (!profile_.above.empty()) return profile_;
  profile_.first = static_cast<int>(std::floor(std::log(lowest_) / LogProfile::kStep)) - 1;
  const double ratio = std::exp(LogProfile::kStep);
  double level = std::exp(profile_.first * LogProfile::kStep);
  size_t end = 0;
  while (level <= highest()) {
    while (welfare_[end] < level) ++end;
    profile_.above.push_back(end == 0 ? 1 : static_cast<float>(1 - rank_within(end, level)));
    level *= ratio;
  }
  profile_.above.push_back(0);
  return profile_;
}

}  // namespace povcast
