#include "food/train/forecasters.hpp"

#include "base/error.hpp"

namespace povcast::food {
namespace {

Forecast without_range(const Shares& shares) {
  Forecast forecast;
  for (size_t phase = 0; phase < shares.size(); ++phase) {
    forecast[phase] = {shares[phase], kMissing, kMissing, kMissing, kMissing, kMissing};
  }
  return forecast;
}

/// A blend of the last round and the country's mean so far.
Forecaster blend(std::string_view name, double weight_of_last) {
  return {name, [=](const Model&, const Country& history, const Round&) {
            Shares shares{};
            for (size_t phase = 0; phase < shares.size(); ++phase) {
              double sum = 0;
              for (const Round& round : history.rounds) sum += round.shares[phase];
              shares[phase] =
                  weight_of_last * history.start().shares[phase] +
                  (1 - weight_of_last) * sum / static_cast<double>(history.rounds.size());
            }
            return without_range(shares);
          }};
}

Forecast analysts(const Model& /*model*/, const Country& history, const Round& target) {
  const Projection* projection = history.projection_for(target.month);
  return without_range(projection != nullptr ? projection->shares : history.start().shares);
}

Forecaster ours(std::string_view name, void (*adjust)(Options&, const Round& target)) {
  return {name, [=](const Model& model, const Country& history, const Round& target) {
            Options options{.months = target.month - history.start().month};
            adjust(options, target);
            return simulate(model, history, options).months.back().fans();
          }};
}

/// As in the paper, this is one step whatever the gap, and sees the target month's drivers.
Forecast one_step(Model model, Country history, const Round& target, const Options& options) {
  model.step_months = 1;
  history.normal_push.fill(target.push);
  return simulate(model, history, options).months.back().fans();
}

Options paper_options() { return {.method = Method::kPaper, .months = 1}; }

Forecast paper(const Model& model, const Country& history, const Round& target) {
  return one_step(model, history, target, paper_options());
}

Forecast paper_without_drivers(Model model, const Country& history, Round target) {
  for (Country& country : model.countries) {
    for (Round& round : country.rounds) round.push = {};
  }
  target.push = {};
  return paper(model, history, target);
}

Forecaster single_country(std::string_view name, double strength) {
  return {name, [=](const Model& model, const Country& history, const Round& target) {
            Options options = paper_options();
            options.method = Method::kCountry;
            options.prior.strength = strength;
            try {
              return one_step(model, history, target, options);
            } catch (const InputError&) {
              // A country that has never been in crisis cannot be fitted alone.
              return paper(model, history, target);
            }
          }};
}

}  // namespace

std::vector<Forecaster> forecasters(Series series) {
  std::vector<Forecaster> all{
      blend("no-change", 1),
      blend("country-mean", 0),
      blend("half-and-half", 0.5),
      {"analysts", analysts},
      {"paper", paper},
      {"paper-no-drivers", paper_without_drivers},
      ours("default", [](Options&, const Round&) {}),
      ours("default-projection",
           [](Options& options, const Round&) { options.use_projection = true; }),
  };
  if (series == Series::kFewsnet) {
    all.push_back(single_country("country", 0));
    all.push_back(single_country("country-weak-prior", ExpertPrior::kWeak));
    all.push_back(single_country("country-strong-prior", ExpertPrior::kStrong));
    return all;
  }
  all.push_back(ours("default-same-coverage",
                     [](Options& options, const Round&) { options.coverage = Coverage::kSame; }));
  all.push_back(ours("default-known-coverage", [](Options& options, const Round& target) {
    options.coverage = Coverage::kSame;
    options.population = target.population;
  }));
  return all;
}

}  // namespace povcast::food
