#pragma once

#include <optional>
#include <vector>

#include "api/door.hpp"
#include "nowcast/estimate.hpp"

namespace povcast {

/// What a module keeps between calls.
struct Loaded {
  std::optional<Release> release;
  /// The core has no clock, so the caller says.
  int this_year = kFirstYear;
};

Loaded& loaded();

/// Reads the options that many operations share, with their defaults and limits.
class Query {
 public:
  explicit Query(Request& request);

  /// Swaps the release for the visitor's own `distribution`, if the request has one.
  Query& allow_own_distribution();

  Fields& options() { return options_; }
  const Release& release() const { return own_ ? *own_ : release_; }

  /// The world, unless given.
  const Place& place();
  /// A place that must be a single economy, loaded from `year` on.
  const LinedUpEconomy& economy(int year);
  std::vector<const Place*> places();

  int year();
  std::vector<int> years();
  double line();
  std::vector<double> lines();
  EstimateOptions estimate_options(Detail usual);

  /// A reply that names the release.
  Reply reply() const { return {{{"release", release().name}}}; }

 private:
  Fields& options_;
  const Release& release_;
  std::optional<Release> own_;
};

/// The places that a list names, or the whole world if it is empty.
std::vector<const Place*> named_places(Fields& options, const char* key, const Release& release);

double number_between(Fields& options, const char* key, double low, double high);
double rate_between(Fields& options, const char* key, double low, double high);
void check_row_count(size_t rows);
double check_line(double line, const char* key = "line");

}  // namespace povcast
