#include "food/shocks.hpp"

#include <cmath>
#include <utility>

#include "base/checks.hpp"

namespace povcast::food {
namespace {

double monthly_anomaly(const Shock& shock) {
  if (shock.driver == Driver::kRainfall) return -shock.size;
  return std::log1p(shock.size) / (shock.driver == Driver::kPrices ? shock.length : 1);
}

}  // namespace

double check_shock_size(Driver driver, double size) {
  if (driver == Driver::kRainfall) return check_rate("change in rainfall", size, -1, 0);
  if (driver == Driver::kPrices) return check_rate("rise in food prices", size, 0, 5);
  return check_rate("rise in conflict deaths", size, 0, 20);
}

std::vector<Pressures> shock_pressures(std::span<const Shock> shocks, double kept, int months) {
  std::vector<Pressures> path;
  Pressures pressures{};
  for (int ahead = 1; ahead <= months; ++ahead) {
    pressures = faded(pressures, kept, 1);
    for (const Shock& shock : shocks) {
      if (ahead < shock.start || ahead >= shock.start + shock.length) continue;
      pressures[std::to_underlying(shock.driver)] += (1 - kept) * monthly_anomaly(shock);
    }
    path.push_back(pressures);
  }
  return path;
}

}  // namespace povcast::food
