#include "food/train/fit_process.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "base/least_squares.hpp"
#include "food/outlook.hpp"
#include "food/regression.hpp"
#include "food/train/paper_effects.hpp"
#include "food/train/surprises.hpp"

namespace povcast::food {
namespace {

using Eigen::Index;

/// The candidate with the least cost, or the first of those that tie.
double best_of(std::initializer_list<double> candidates,
               const std::function<double(double)>& cost) {
  std::vector<double> costs(candidates.size());
  std::ranges::transform(candidates, costs.begin(), cost);
  return candidates.begin()[std::ranges::min_element(costs) - costs.begin()];
}

Pair mean_angles(std::span<const Country> countries) {
  Pair sums{};
  double rounds = 0;
  for (const Country& country : countries) {
    for (const Round& round : country.rounds) {
      for (const int i : {0, 1}) sums[i] += to_angles(round.shares)[i];
      ++rounds;
    }
  }
  return {sums[0] / rounds, sums[1] / rounds};
}

Kernel kernel_at(Series series, std::span<const double> log_factors) {
  constexpr double kFarthest = 6;
  Kernel kernel;
  // FEWS NET maps the same districts each time.
  if (series == Series::kFewsnet) kernel.coverage = 0;
  for (size_t i = 0; i < kKernelParts.size(); ++i) {
    kernel.*kKernelParts[i] *= std::exp(std::clamp(log_factors[i], -kFarthest, kFarthest));
  }
  return kernel;
}

/// With the variances profiled out, the likelihood falls with a sum of squares (Ansley, 1979). A
/// standard normal prior on each log factor keeps short samples near the starting kernel.
Kernel fit_kernel(Series series, std::span<const Country> countries, Process process) {
  const auto residuals = [&](std::span<const double> log_factors) {
    process.kernel = kernel_at(series, log_factors);
    const Surprises surprises(process, countries);
    Eigen::ArrayXXd variances = surprises.volatilities;
    for (const int i : {0, 1}) variances.col(i) *= surprises.variance(i);
    const double scale = std::exp(surprises.log_scale + variances.log().mean() / 2);
    const Eigen::ArrayXXd scaled = scale * surprises.values.array() / variances.sqrt();
    std::vector<double> errors(scaled.data(), scaled.data() + scaled.size());
    for (const double factor : log_factors) errors.push_back(scale * factor);
    // least_squares starts with heavy damping, which suits residuals of about this size.
    for (double& error : errors) error *= 100;
    return errors;
  };
  return kernel_at(series, least_squares(residuals, std::vector<double>(kKernelParts.size())));
}

double choose_pooled_rounds(std::span<const Country> countries, Process process) {
  return best_of({64, 32, 16, 8, 4, 2}, [&](double rounds) {
    process.pooled_rounds = rounds;
    return -Surprises(process, countries).log_likelihood;
  });
}

Regression regress_on_pressures(const Surprises& surprises, int angle) {
  const Eigen::VectorXd weights = surprises.volatilities.col(angle).cwiseSqrt().cwiseInverse();
  return regress(weights.asDiagonal() * surprises.pressures,
                 weights.cwiseProduct(surprises.values.col(angle)));
}

/// The candidates are half-lives of about 1, 2, 4, 7 and 14 months.
double choose_pressure_kept(std::vector<Country> countries, const DriversByCountry& drivers,
                            const Process& process) {
  return best_of({0.5, 0.7, 0.84, 0.9, 0.95}, [&](double kept) {
    set_pressures(drivers, kept, countries);
    const Surprises surprises(process, countries);
    return regress_on_pressures(surprises, 0).error_variance(0) *
           regress_on_pressures(surprises, 1).error_variance(0);
  });
}

Effects fit_effects(Series series, const Surprises& surprises, const Pair& mean) {
  const double stressed = share_at(mean[0]);
  const double crisis = share_at(mean[1]);
  Effects effects = paper_effects(series, {1 - stressed, stressed - crisis, crisis});
  for (const int angle : {0, 1}) {
    const Regression fit = regress_on_pressures(surprises, angle);
    for (Index driver = 0; driver < std::ssize(effects); ++driver) {
      effects[driver][angle].data = {fit.coefficients(driver, 0), fit.standard_error(driver, 0)};
    }
  }
  return effects;
}

/// One angle of a round, against its forecast from the rounds before.
struct Miss {
  double surprise;
  double variance;
  /// How far the analysts' projection was from the forecast. Missing if there was none.
  double gap;
};

std::vector<Miss> past_misses(std::span<const Country> countries, const Process& process) {
  std::vector<Miss> misses;
  for (const Country& country : countries) {
    for (const Round& round : std::span(country.rounds).subspan(1)) {
      const Country known = country.before(round.month);
      const Projection* projection = known.projection_for(round.month);
      const int row = round.month - known.start().month - 1;
      const Outlook outlook = outlook_for(process, known, {.months = row + 1});
      for (const int angle : {0, 1}) {
        const double forecast = outlook.mean(row, angle);
        misses.push_back(
            {to_angles(round.shares)[angle] - forecast,
             outlook.between_months(row, row) * process.variance[angle],
             projection == nullptr ? kMissing : to_angles(projection->shares)[angle] - forecast});
      }
    }
  }
  return misses;
}

double choose_odds_kept(std::span<const Country> countries, Process process) {
  return best_of({0, 0.25, 0.5, 0.75, 1}, [&](double kept) {
    process.odds_kept = kept;
    double squares = 0;
    for (const Miss& miss : past_misses(countries, process)) squares += std::pow(miss.surprise, 2);
    return squares;
  });
}

void fit_projections(std::span<const Country> countries, Process& process) {
  // Sums of products of the surprise and the projection's gap from the forecast. They start as if
  // a few rounds had shown the two forecasts to be equally good.
  constexpr double kPriorRounds = 4;
  double gaps = kPriorRounds;
  double cross = kPriorRounds / 2;
  double surprises = kPriorRounds;
  for (const auto& [surprise, variance, gap] : past_misses(countries, process)) {
    if (!is_known(gap)) continue;
    gaps += gap * gap / variance;
    cross += gap * surprise / variance;
    surprises += surprise * surprise / variance;
  }
  const double weight = std::clamp(cross / gaps, 0.0, 1.0);
  process.projection_weight = weight;
  process.projection_variance = 1 - weight * (2 * cross - weight * gaps) / surprises;
}

}  // namespace

Process fit_process(Series series, std::vector<Country> countries,
                    const DriversByCountry& drivers) {
  Process process{.mean = mean_angles(countries)};
  // The kernel and the pooling each depend on the other, so the kernel is fitted twice.
  process.kernel = fit_kernel(series, countries, process);
  process.pooled_rounds = choose_pooled_rounds(countries, process);
  process.kernel = fit_kernel(series, countries, process);

  process.pressure_kept = choose_pressure_kept(countries, drivers, process);
  set_pressures(drivers, process.pressure_kept, countries);
  process.effects = fit_effects(series, Surprises(process, countries), process.mean);

  const Surprises left(process, countries);
  process.variance = {left.variance(0), left.variance(1)};
  process.correlation = left.values.col(0).normalized().dot(left.values.col(1).normalized());
  if (series == Series::kIpc) process.odds_kept = choose_odds_kept(countries, process);
  fit_projections(countries, process);
  return process;
}

}  // namespace povcast::food
