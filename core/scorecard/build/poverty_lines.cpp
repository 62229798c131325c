#include "scorecard/build/poverty_lines.hpp"

#include <map>

#include "base/statistics.hpp"
#include "scorecard/sampling.hpp"

namespace povcast::scorecard {

double percentile_line(std::span<const double> welfare, std::span<const double> weights,
                       double share) {
  std::vector<Weighted> values(welfare.size());
  for (size_t row = 0; row < welfare.size(); ++row) values[row] = {welfare[row], weights[row]};
  return weighted_quantile(std::move(values), share);
}

std::vector<double> cost_of_living_line(double amount, std::span<const double> prices,
                                        std::span<const double> weights) {
  Mean price;
  for (size_t row = 0; row < prices.size(); ++row) price.add(prices[row], weights[row]);
  std::vector<double> amounts;
  for (const double local : prices) amounts.push_back(amount * local / price.value());
  return amounts;
}

std::vector<double> median_below_line(std::span<const double> welfare,
                                      std::span<const double> national,
                                      std::span<const double> weights) {
  std::map<double, std::vector<Weighted>> poor;
  for (size_t row = 0; row < welfare.size(); ++row) {
    if (welfare[row] < national[row]) poor[national[row]].push_back({welfare[row], weights[row]});
  }
  std::map<double, double> medians;
  for (auto& [line, values] : poor) medians[line] = weighted_quantile(std::move(values), 0.5);
  std::vector<double> amounts;
  for (const double line : national) amounts.push_back(medians[line]);
  return amounts;
}

}  // namespace povcast::scorecard
