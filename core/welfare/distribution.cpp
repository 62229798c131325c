#include "welfare/distribution.hpp"

#include <algorithm>
#include <cmath>

#include "base/roots.hpp"

namespace povcast {

PartialSums sums_below(const Component& component, double level) {
  if (level <= kWelfareFloor) return {};
  const double scale = component.scale;
  const PartialSums all = component.curve->below(level / scale);
  const PartialSums raised = component.curve->below(kWelfareFloor / scale);
  const double at_floor = raised.share * kWelfareFloor;
  return {all.share, at_floor + scale * (all.welfare - raised.welfare),
          at_floor * kWelfareFloor + scale * scale * (all.squares - raised.squares),
          0.5 * at_floor * raised.share + scale * (all.ranked - raised.ranked)};
}

LogSums log_sums_below(const Component& component, double level) {
  if (level <= kWelfareFloor) return {};
  const Curve& curve = *component.curve;
  const double low = kWelfareFloor / component.scale;
  const double high = level / component.scale;
  const double raised = curve.share_below(low);
  const double others = curve.share_below(high) - raised;
  const LogSums sums = curve.log_sums(low, high);
  return {raised * std::log(kWelfareFloor) + sums.log + others * std::log(component.scale),
          raised / kWelfareFloor + sums.inverse / component.scale};
}

double mean(Distribution distribution) {
  double sum = 0;
  for (const Component& component : distribution) {
    sum += component.weight * sums_below(component, kNoLimit).welfare;
  }
  return sum;
}

double share_below(Distribution distribution, double level) {
  if (level <= kWelfareFloor) return 0;
  double share = 0;
  for (const Component& component : distribution) {
    share += component.weight * component.curve->share_below(level / component.scale);
  }
  return std::min(share, 1.0);
}

double quantile(Distribution distribution, double rank) {
  // The pooled quantile lies between the components' own.
  double low = kNoLimit;
  double high = 0;
  for (const Component& component : distribution) {
    const double own = std::max(kWelfareFloor, component.scale * component.curve->quantile(rank));
    low = std::min(low, own);
    high = std::max(high, own);
  }
  if (low == high) return low;
  return find_crossing([&](double level) { return share_below(distribution, level) - rank; }, low,
                       high);
}

}  // namespace povcast
