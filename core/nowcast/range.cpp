#include "nowcast/range.hpp"

#include <algorithm>
#include <cmath>

namespace povcast {

ErrorSize ErrorLaw::at(double age) const {
  const double factor = age > 0 ? std::pow(age, power) : 0;
  return {at_one_year.shift * factor, at_one_year.blur * factor};
}

Interval range_around(double rate, Reach reach) {
  return {std::max(0.0, rate - reach.down), std::min(1.0, rate + reach.up)};
}

Reach shift_reach(Distribution people, double line, RateAngle angle, double shift) {
  const double factor = std::exp(shift);
  return {-angle.turn_to(share_below(people, line / factor)),
          angle.turn_to(share_below(people, line * factor))};
}

Doubt doubt_about(Distribution people, double line, double rate, ErrorSize error,
                  double inner_ratio) {
  if (error.shift == 0 || line <= kWelfareFloor) return {};
  const RateAngle angle(rate);
  const Reach shifted = shift_reach(people, line, angle, error.shift);
  const double down = std::sqrt(shifted.down * shifted.down + error.blur * error.blur);
  const double up = std::sqrt(shifted.up * shifted.up + error.blur * error.blur);
  const auto reach = [&](double ratio) {
    return Reach{std::max(0.0, rate - angle.rate_after(-ratio * down)),
                 std::max(0.0, angle.rate_after(ratio * up) - rate)};
  };
  return {reach(inner_ratio), reach(1)};
}

Doubt doubt_once_paid(Distribution unpaid, const Transfer& transfer, double line, ErrorSize error,
                      double inner_ratio) {
  const double rate = share_below_once_paid(
      transfer, line, [&](double level) { return share_below(unpaid, level); });
  const auto rate_at = [&](Reach Doubt::* range, double Interval::* end) {
    return share_below_once_paid(transfer, line, [&](double level) {
      const double share = share_below(unpaid, level);
      return range_around(share, doubt_about(unpaid, level, share, error, inner_ratio).*range).*end;
    });
  };
  const auto reach = [&](Reach Doubt::* range) {
    return Reach{std::max(0.0, rate - rate_at(range, &Interval::low)),
                 std::max(0.0, rate_at(range, &Interval::high) - rate)};
  };
  return {reach(&Doubt::inner), reach(&Doubt::outer)};
}

void DoubtSum::Source::add(const Ends& ends, size_t region, double factor) {
  for (size_t i = 0; i < ends.size(); ++i) {
    const double part = factor * ends[i];
    squares[i] += part * part;
    by_region[region][i] += part;
  }
}

double DoubtSum::Source::variance(size_t end, const Sharing& sharing) const {
  double world = 0;
  double regions = 0;
  for (const Ends& region : by_region) {
    world += region[end];
    regions += region[end] * region[end];
  }
  return (1 - sharing.within_region) * squares[end] +
         (sharing.within_region - sharing.across_regions) * regions +
         sharing.across_regions * world * world;
}

void DoubtSum::add(double weight, size_t region, const Doubt& doubt, double forecast_share) {
  const auto [inner, outer] = doubt;
  const Ends ends = weight < 0 ? Ends{inner.up, inner.down, outer.up, outer.down}
                               : Ends{inner.down, inner.up, outer.down, outer.up};
  nowcast_.add(ends, region, weight * std::sqrt(1 - forecast_share));
  forecast_.add(ends, region, weight * std::sqrt(forecast_share));
}

Doubt DoubtSum::total() const {
  const auto reach = [&](size_t end) {
    return std::sqrt(nowcast_.variance(end, model_.nowcast_sharing) +
                     forecast_.variance(end, model_.forecast_sharing));
  };
  return {{reach(0), reach(1)}, {reach(2), reach(3)}};
}

}  // namespace povcast
