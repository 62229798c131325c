#include "nowcast/working.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "nowcast/growth_index.hpp"

namespace povcast {
namespace {

void add_steps(const Economy& economy, double start, int end, Working& result) {
  const GrowthIndex index(economy.growth, result.pass_through);
  const bool is_forward = end > start;
  for (double time = start; time != end;) {
    const double next = is_forward ? std::floor(time) + 1 : std::ceil(time) - 1;
    const int year = static_cast<int>(std::ceil(std::max(time, next)));
    if (year > Yearly::kStart) {
      const double growth = economy.growth[year];
      result.steps.push_back({result.parts.size(), year, growth,
                              total_growth(economy, year, growth), economy.growth_source(year),
                              1 - std::abs(next - time), index.factor(time, next),
                              index.factor(start, next)});
    }
    time = next;
  }
}

}  // namespace

double total_growth(const Economy& economy, int year, double growth) {
  return (1 + growth) * (1 + economy.population.growth(year)) - 1;
}

Working working(const LinedUpEconomy& economy, int year, double line) {
  const Lineup& lineup = economy.in(year);
  Working result{pass_through(lineup.type)};
  for (size_t i = 0; i < lineup.size; ++i) {
    const Survey* survey = lineup.surveys[i];
    std::array people{lineup.components[i]};
    const double weight = std::exchange(people[0].weight, 1);
    const double rate = share_below(people, line);
    double scale = people[0].scale;
    double start_time = 0;
    double start = 0;
    if (survey != nullptr) {
      start_time = survey->time;
      people[0].scale = 1;
      start = mean(people);
    } else if (economy.model) {
      const int base = std::min(year, economy.model->median.last_known());
      start_time = base;
      start = people[0].scale = economy.model->median[base];
      scale /= start;
    }
    add_steps(economy, start_time, year, result);
    result.parts.push_back(
        {survey, weight, start, start_time, share_below(people, line), scale, line / scale, rate});
  }
  return result;
}

}  // namespace povcast
