#pragma once

#include <span>
#include <vector>

#include "nowcast/train/roster.hpp"

namespace povcast {

/// What the World Bank's model for economies without a survey goes on.
struct ModelInputs {
  /// A head, in 2021 PPP dollars. kMissing picks the form without GDP.
  double gdp;
  /// Deaths under five, for 1,000 births.
  double child_mortality;
  double life_expectancy;
  /// From 0 to 100.
  double rural_percent;
  IncomeGroup income_group;
  WelfareType type;
};

/// The coefficients are those of the PIP Methodology Handbook, 2025-09, chapter 5.
double modelled_median(const ModelInputs& inputs);
double modelled_gini(std::string_view region, bool has_gdp);

/// The model's medians for every economy and year, whether or not it has surveys.
class ModelPanel {
 public:
  ModelPanel(const Sources& sources, std::span<const Draft> drafts);

  double median(size_t economy, int year, WelfareType type) const;
  double gini(size_t economy) const;

  /// The model for the years in which the Bank has no GDP to carry a survey by, if there are any.
  std::optional<Model> model_for(size_t economy) const;

 private:
  using Inputs = std::array<Yearly, 4>;

  void fill_from_regions();
  bool uses_gdp(size_t economy) const;

  const Sources& sources_;
  std::span<const Draft> drafts_;
  int last_year_;
  std::vector<Inputs> inputs_;
};

}  // namespace povcast
