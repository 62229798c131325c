#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "nowcast/people.hpp"
#include "welfare/poverty.hpp"

namespace povcast {

/// One economy in one year, under a scenario.
struct Situation {
  People people;
  double population;
  double mean = 0;
  ErrorSize error{};
  /// The part of the shift's variance that comes from growth forecasts.
  double forecast_share = 0;
  /// People who receive a transfer.
  double recipients = 0;
  /// Everyone before that transfer. Null if there is none.
  std::unique_ptr<People> unpaid{};
  /// Whether the scenario makes any difference here.
  bool is_changed = false;
};

/// An economy's poverty at one line.
struct Reading {
  Poverty poverty;
  Doubt doubt;
};

/// Every economy in one year. Each is worked out when a place first needs it.
class Snapshot {
 public:
  /// `plans` has one for each economy, and must outlive the snapshot.
  Snapshot(const Release& release, std::span<const Plan> plans, int year);

  const Release& release() const { return release_; }
  int year() const { return year_; }
  bool has_ranges() const { return year_ <= release_.last_forecast_year; }

  const Situation& situation(size_t economy);
  const Reading& reading(size_t economy, double line);

  double population(const Place& place) const;
  /// Everyone in the place. The components point into this snapshot.
  std::vector<Component> pooled(const Place& place);
  /// The rate alone, which is quicker than a reading.
  double rate(const Place& place, double line);

 private:
  struct Slot {
    std::optional<Situation> situation;
    double line = kMissing;
    Reading reading;
  };

  Situation work_out(size_t economy) const;

  const Release& release_;
  std::span<const Plan> plans_;
  int year_;
  std::vector<Slot> slots_;
};

}  // namespace povcast
