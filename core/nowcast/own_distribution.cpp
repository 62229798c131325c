#include "nowcast/own_distribution.hpp"

#include <cmath>
#include <numeric>

#include "base/error.hpp"
#include "base/text.hpp"
#include "nowcast/people.hpp"
#include "nowcast/places.hpp"
#include "welfare/fit.hpp"

namespace povcast {
namespace {

constexpr const char* kName = "Your distribution";

[[noreturn]] void refuse_deciles(std::initializer_list<std::string_view> message) {
  throw InputError("deciles", join(message));
}

std::array<double, 10> checked_shares(const std::vector<double>& given, double mean) {
  std::array<double, 10> shares{};
  if (given.size() != shares.size()) {
    refuse_deciles({"There are ", number_text(static_cast<double>(given.size())),
                    " decile shares. Give ten, poorest first."});
  }
  const double total = std::accumulate(given.begin(), given.end(), 0.0);
  constexpr double kRounding = 0.01;
  if (!(std::abs(total - 1) <= kRounding || std::abs(total / 100 - 1) <= kRounding)) {
    refuse_deciles({"The decile shares add up to ", number_text(total),
                    ". They must add up to 1, or to 100."});
  }
  for (size_t i = 0; i < shares.size(); ++i) {
    shares[i] = given[i] / total;
    if (i > 0 && shares[i] < shares[i - 1]) {
      refuse_deciles({"Decile ", number_text(static_cast<double>(i + 1)),
                      " has a smaller share than the one before it. Give the poorest first."});
    }
  }
  if (10 * shares.front() * mean < kWelfareFloor) {
    refuse_deciles(
        {"The poorest tenth would live on less than the floor of $0.28 a day. Check the first "
         "share and the mean."});
  }
  return shares;
}

Curve decile_curve(const OwnDistribution& own) {
  const std::array<double, 10> shares = checked_shares(own.deciles, own.mean);
  const double median = 10 * own.mean * std::sqrt(shares[4] * shares[5]);
  const Curve fitted = spline_curve(fit_knots({own.mean, median, own.gini, shares}));
  const Moments found = moments(pooled_points(std::array{Component{&fitted}}));
  constexpr double kMostMeanError = 0.005;
  if (!(std::abs(found.mean / own.mean - 1) < kMostMeanError)) {
    refuse_deciles(
        {"No smooth distribution has these decile shares. Check them for a typing slip."});
  }
  return fitted;
}

}  // namespace

Release own_release(const OwnDistribution& own) {
  if (own.deciles.empty() != is_known(own.gini)) {
    throw InputError("gini", "Give your distribution either a Gini or ten decile shares.");
  }
  Economy economy{"OWN", kName};
  for (int year = Yearly::kStart; year <= kLastYear; ++year) {
    economy.population.set(year, own.population);
    economy.growth.set(year, 0);
  }
  economy.growth_sources.fill(GrowthSource::kAssumed);
  economy.money.obstacle = "it has no currency";
  economy.surveys.push_back(
      {own.year,
       static_cast<double>(own.year),
       own.type,
       Level::kNational,
       0,
       kName,
       {},
       own.deciles.empty() ? Curve(shaped_points(Shape::kLogNormal, own.mean, own.gini, kName))
                           : decile_curve(own)});
  Release release{"own", {}, {}, kFirstYear};
  release.economies.emplace_back(std::move(economy), kFirstYear);
  release.places = {list_places(release.economies).back()};
  return release;
}

}  // namespace povcast
