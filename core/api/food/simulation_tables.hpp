#pragma once

#include <vector>

#include "base/table.hpp"
#include "food/simulate.hpp"

namespace povcast::food {

/// Gathers what a reply needs from each country's simulation, so that its tallies can be let go.
/// The columns about the baseline are there only if there are shocks.
class SimulationTables {
 public:
  SimulationTables(const Options& options, const Model& model, bool has_curves)
      : options_(options), model_(model), has_curves_(has_curves) {}

  /// Simulates the country, which must outlive this.
  void add(const Country& country);

  Table rows() const;
  Table fans() const;
  Table exceedance() const;
  Table people_exceedance() const;
  Table shocks() const;
  Table ends() const;

 private:
  struct MonthRow {
    const Country* country;
    int ahead;
    std::array<Fan, 3> fans;
    Fan same_people;
    double chance;
    std::array<Fan, 3> baseline{};
    double baseline_chance = 0;
    Fan effect{};
  };
  struct CurveRow {
    const Country* country;
    int months;
    double share;
    double probability;
    double baseline;
  };
  struct ShockRow {
    const Country* country;
    Shock shock;
    ShockEffect alone;
  };
  struct EndRow {
    const Country* country;
    Shares shares;
  };

  bool has_shocks() const { return !options_.shocks.empty(); }
  void add_curve(const Country& country, const Simulation& simulation, int months,
                 const Tally& (*tally_of)(const MonthTally&), std::vector<CurveRow>& curves) const;
  Table curve_table(const char* name, const std::vector<CurveRow>& curves, bool is_in_people) const;

  const Options& options_;
  const Model& model_;
  bool has_curves_;
  std::vector<MonthRow> months_;
  std::vector<CurveRow> curves_;
  std::vector<CurveRow> people_curves_;
  std::vector<ShockRow> shocks_;
  std::vector<EndRow> ends_;
};

}  // namespace povcast::food
