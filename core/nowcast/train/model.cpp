#include "nowcast/train/model.hpp"

#include <cmath>
#include <utility>

#include "base/error.hpp"
#include "base/statistics.hpp"
#include "base/text.hpp"
#include "nowcast/train/series.hpp"

namespace povcast {
namespace {

/// Gaps take the year before's figure, and years before the first take that one.
Yearly held_level(Yearly series) {
  for (int year = Yearly::kStart + 1; year <= kLastYear; ++year) {
    series.set(year, known_or(series[year], series[year - 1]));
  }
  for (int year = kLastYear - 1; year >= Yearly::kStart; --year) {
    series.set(year, known_or(series[year], series[year + 1]));
  }
  return series;
}

WelfareType modelled_type(IncomeGroup group) {
  return group == IncomeGroup::kHigh ? WelfareType::kIncome : WelfareType::kConsumption;
}

}  // namespace

double modelled_median(const ModelInputs& inputs) {
  const double log_mortality = std::log(inputs.child_mortality);
  if (!is_known(inputs.gdp)) {
    constexpr std::array kByIncomeGroup{0.0, 0.2219, 0.4486, 1.1389};
    return std::exp(1.6046 - 0.2566 * log_mortality + 0.0197 * inputs.life_expectancy -
                    0.0077 * inputs.rural_percent +
                    kByIncomeGroup[std::to_underlying(inputs.income_group)]);
  }
  const double log_gdp = std::log(inputs.gdp);
  const double for_income = inputs.type == WelfareType::kIncome ? -4.1402 + 0.4328 * log_gdp : 0;
  return std::exp(-2.2640 + 0.4316 * log_gdp - 0.1532 * log_mortality +
                  0.0142 * inputs.life_expectancy - 0.0027 * inputs.rural_percent + for_income);
}

double modelled_gini(std::string_view region, bool has_gdp) {
  const double usual = has_gdp ? 0.3465 : 0.3453;
  if (region == "ECS") return usual + (has_gdp ? -0.0264 : -0.0229);
  if (region == "LCN") return usual + (has_gdp ? 0.1482 : 0.1526);
  if (region == "SSF") return usual + (has_gdp ? 0.0609 : 0.0665);
  return usual;
}

ModelPanel::ModelPanel(const Sources& sources, std::span<const Draft> drafts)
    : sources_(sources), drafts_(drafts), last_year_(sources.bank_gdp.last_year()) {
  for (const Draft& draft : drafts) {
    const std::string& code = draft.economy.code;
    inputs_.push_back(
        {held_level(ppp_gdp(sources, code)), held_level(sources.child_mortality[code]),
         held_level(sources.life_expectancy[code]), held_level(sources.rural_share[code])});
  }
  fill_from_regions();
}

void ModelPanel::fill_from_regions() {
  const std::vector<Inputs> published = inputs_;
  for (size_t economy = 0; economy < drafts_.size(); ++economy) {
    // GDP comes first, and is not filled: a region says little about it, and the model has a form
    // without it.
    for (size_t input = 1; input < published[economy].size(); ++input) {
      if (is_known(published[economy][input][kFirstYear])) continue;
      for (int year = Yearly::kStart; year <= last_year_; ++year) {
        std::vector<double> neighbours;
        for (size_t other = 0; other < drafts_.size(); ++other) {
          if (drafts_[other].economy.region != drafts_[economy].economy.region) continue;
          neighbours.push_back(published[other][input][year]);
        }
        inputs_[economy][input].set(year, median_of_known(std::move(neighbours)));
      }
    }
  }
}

bool ModelPanel::uses_gdp(size_t economy) const {
  // Venezuela's GDP is not credible in PPP terms.
  return drafts_[economy].economy.code != "VEN" && is_known(inputs_[economy].front()[kFirstYear]);
}

double ModelPanel::median(size_t economy, int year, WelfareType type) const {
  const auto& [gdp, mortality, life, rural] = inputs_[economy];
  return modelled_median({uses_gdp(economy) ? gdp[year] : kMissing, mortality[year], life[year],
                          rural[year], drafts_[economy].income_group_in(year), type});
}

double ModelPanel::gini(size_t economy) const {
  return modelled_gini(kRegionCodes[drafts_[economy].economy.region], uses_gdp(economy));
}

std::optional<Model> ModelPanel::model_for(size_t economy) const {
  const Draft& draft = drafts_[economy];
  const Yearly& bank_gdp = sources_.bank_gdp[draft.economy.code];
  const auto needs_model = [&](int year) {
    return draft.economy.surveys.empty() || !is_known(bank_gdp[year]);
  };
  Model model{gini(economy)};
  model.runs_to_end = needs_model(last_year_);
  // The modelled years are one run, at the end or else at the start.
  const int step = model.runs_to_end ? -1 : 1;
  const int start = model.runs_to_end ? last_year_ : kFirstYear;
  if (!needs_model(start)) return std::nullopt;
  model.type = modelled_type(draft.income_group_in(start));
  for (int year = start; year >= kFirstYear && needs_model(year); year += step) {
    model.median.set(year, median(economy, year, modelled_type(draft.income_group_in(year))));
    if (!is_known(model.median[year])) {
      throw InputError("wdi_panel", join({"Neither ", draft.economy.code,
                                          " nor its region has the model's inputs."}));
    }
  }
  return model;
}

}  // namespace povcast
