#include "welfare/poverty.hpp"

#include <algorithm>
#include <cmath>

namespace povcast {

Poverty Poverty::bounded() const {
  const double bounded_rate = std::clamp(rate, 0.0, 1.0);
  const double bounded_gap = std::clamp(gap, 0.0, bounded_rate);
  return {bounded_rate, bounded_gap, std::clamp(severity, 0.0, bounded_gap)};
}

Poverty poverty(Distribution distribution, double line) {
  Poverty total;
  for (const Component& component : distribution) {
    const PartialSums poor = sums_below(component, line);
    const double held = poor.welfare / line;
    total.add(component.weight, {poor.share, poor.share - held,
                                 poor.share - 2 * held + poor.squares / (line * line)});
  }
  return total.bounded();
}

double watts_index(Distribution distribution, double line) {
  double index = share_below(distribution, line) * std::log(line);
  for (const Component& component : distribution) {
    index -= component.weight * log_sums_below(component, line).log;
  }
  return std::max(0.0, index);
}

double societal_line(double median) { return std::max(3.0, 1.3 + median / 2); }

double prosperity_gap(Distribution distribution) {
  constexpr double kProsperityStandard = 28;
  double inverse = 0;
  for (const Component& component : distribution) {
    inverse += component.weight * log_sums_below(component, kNoLimit).inverse;
  }
  return kProsperityStandard * inverse;
}

}  // namespace povcast
