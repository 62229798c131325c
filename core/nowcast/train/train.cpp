#include "nowcast/train/train.hpp"

#include <cmath>
#include <deque>

#include "base/text.hpp"
#include "nowcast/places.hpp"
#include "nowcast/train/backtest.hpp"
#include "nowcast/train/forecast_errors.hpp"
#include "nowcast/train/model.hpp"
#include "nowcast/train/prices.hpp"
#include "nowcast/train/series.hpp"
#include "nowcast/train/surveys.hpp"
#include "welfare/parametric.hpp"

namespace povcast {
namespace {

std::string release_name(std::string surveys_date, std::string forecasts_date) {
  std::erase(surveys_date, '-');
  std::erase(forecasts_date, '-');
  return join({"pip", surveys_date, "-weo", forecasts_date, "-m", number_text(kMethodVersion)});
}

/// The model's error where it can be seen: in economies that do have surveys.
ErrorSize model_error(const Release& release, const ModelPanel& panel) {
  std::deque<Curve> curves;
  std::vector<Trial> trials;
  for (size_t index = 0; index < release.economies.size(); ++index) {
    const Economy& economy = release.economies[index];
    const Curve& curve =
        curves.emplace_back(parametric_points(Shape::kLogLogistic, panel.gini(index)));
    for (const Survey& survey : economy.surveys) {
      const std::array people{Component{&curve, 1, panel.median(index, survey.year, survey.type)}};
      if (survey.level != economy.representative_level() || !is_known(people[0].scale)) continue;
      for (const double line : kOfficialLines) {
        trials.push_back({index, economy.region, 0, survey.year, survey.type, 1, line, people[0],
                          share_below(people, line), share_below(survey.people(), line), kMissing});
      }
    }
  }
  return fit_error_law(weighted_by_economy(std::move(trials))).at_one_year;
}

Sharing nowcast_sharing(std::span<const Trial> trials, const RangeModel& model) {
  std::vector<DatedError> errors;
  for (const Trial& trial : trials) {
    if (trial.line != kOfficialLines.front()) continue;
    const double usual = model.law_for(trial.type).at(trial.age).shift;
    errors.push_back({trial.year, trial.region, trial.mean_error / usual});
  }
  return measure_sharing(errors);
}

}  // namespace

Release train(std::span<const Table> tables, const std::string& surveys_date,
              const std::string& forecasts_date) {
  const Sources sources(tables);
  Release release{release_name(surveys_date, forecasts_date), surveys_date, forecasts_date,
                  sources.bank_households.last_year(), sources.imf_gdp.last_year()};
  std::vector<Draft> drafts = read_roster(sources);
  fit_surveys(table_named(tables, "pip_survey"), drafts);
  const ModelPanel panel(sources, drafts);
  for (size_t index = 0; index < drafts.size(); ++index) {
    Economy& economy = drafts[index].economy;
    set_growth(sources, drafts[index]);
    set_population(sources, economy);
    economy.gdp = ppp_gdp(sources, economy.code)[release.last_measured_year];
    economy.model = panel.model_for(index);
    economy.money = local_money(sources, drafts[index]);
    release.economies.emplace_back(economy, kFirstYear);
  }
  release.places = list_places(release.economies);

  const std::vector<Trial> trials = rule_trials(release);
  release.ranges = calibrate(trials);
  release.ranges.modelled = model_error(release, panel);
  release.ranges.nowcast_sharing = nowcast_sharing(trials, release.ranges);
  measure_forecast_errors(sources, release);
  release.backtest = backtest(release);
  return release;
}

}  // namespace povcast
