#pragma once

#include <optional>
#include <vector>

#include "api/door.hpp"
#include "food/model.hpp"
#include "food/records.hpp"

namespace povcast::food {

/// One series of a release.
struct Trained {
  Model model;
  std::vector<Table> tables;
  std::string release;
  Month this_month;

  /// One of the trainer's tables, as a reply's table of this name.
  Table table(std::string_view name, std::string reply_name) const;
};

std::optional<Trained>& opened(Series series);

/// Throws PartsNeeded until the series has been opened.
const Trained& trained(Series series);

/// The options that operations share: `series`, `places`, a user's file among the tables, and a
/// typed `start`.
class Query {
 public:
  explicit Query(Request& request);

  const Trained& trained() const { return trained_; }
  const Model& model() const { return trained_.model; }

  /// The countries of the places asked for, or all of them, with the user's rounds.
  const std::vector<Country>& countries() const { return countries_; }
  /// Throws InputError unless the request is about one country.
  const Country& country() const;

  /// "release", "file" or "typed".
  std::string_view origin_of_start(const Country& country) const;

  /// Names the release and the series, and lists the rounds of the user's file that were skipped.
  Reply reply() const;

 private:
  std::vector<Country> with_file() const;
  void start_from(Fields start);

  const Trained& trained_;
  Records file_;
  std::vector<Country> countries_;
  bool is_typed_ = false;
};

/// A row for each country, about where it starts.
Table start_table(const Query& query, std::string name);

}  // namespace povcast::food
