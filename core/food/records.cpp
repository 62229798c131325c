#include "food/records.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "base/error.hpp"
#include "base/missing.hpp"
#include "base/text.hpp"

namespace povcast::food {
namespace {

/// One row of a table, whose errors name it.
struct Row {
  const Table& table;
  size_t index;

  [[noreturn]] void refuse(std::string_view problem) const {
    throw InputError("file", join({"Row ", number_text(table["row"][index]), ": ", problem}));
  }

  std::string_view code() const {
    const std::string_view text = table["code"].text(index);
    const auto is_capital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    if (text.size() != 3 || !std::ranges::all_of(text, is_capital)) {
      refuse(join({"the country ", in_quotes(text), " is not a three-letter code, such as SOM."}));
    }
    return text;
  }

  Month month(const char* column) const {
    try {
      return parse_month("date", table[column].text(index));
    } catch (const InputError& error) {
      refuse(error.what());
    }
  }

  double people(std::string_view column) const {
    constexpr double kMostPeople = 1e10;
    const double count = table[column][index];
    if (!(count >= 0 && count <= kMostPeople)) {
      refuse(is_known(count) ? join({number_text(count), " cannot be a number of people."})
                             : join({"the number of people is missing for ", column, "."}));
    }
    return count;
  }

  /// Adds the district's people to their phase.
  void classify(const char* phase_column, const char* assistance_column, Shares& counts) const {
    const double phase = table[phase_column][index];
    if (!is_known(phase)) return;
    if (phase < 1 || phase > 5 || phase != std::floor(phase)) {
      refuse(join({"phase ", number_text(phase),
                   " is an unclassified code. Phases run from 1 to 5: leave the cell empty for "
                   "an area that has none."}));
    }
    const double assistance = known_or(table[assistance_column][index], 0);
    if (assistance != 0 && assistance != 1) refuse("the assistance flag must be 0, 1 or empty.");
    counts[std::min(static_cast<size_t>(phase + assistance) - 1, kCrisis)] += people("population");
  }
};

double total(const Shares& people) { return people[0] + people[1] + people[2]; }

/// The people in each phase, by country and month.
template <typename Value>
using ByRound = std::map<std::pair<std::string_view, Month>, Value>;

void add_rounds(const ByRound<Shares>& rounds, const char* empty_reason, Records& records) {
  constexpr size_t kMostRounds = 300;
  for (const auto& [key, people] : rounds) {
    Country& country = country_entry(records.countries, key.first);
    if (total(people) == 0) {
      records.skipped.push_back({country.code, key.second, empty_reason});
    } else if (country.rounds.size() < kMostRounds) {
      country.rounds.push_back({key.second, normalised(people), total(people)});
    } else {
      throw InputError("file", join({country.code, " has more than ", std::to_string(kMostRounds),
                                     " rounds, which is the limit."}));
    }
  }
}

}  // namespace

Records read_analyses(const Table& periods) {
  Records records;
  ByRound<Shares> rounds;
  for (size_t index = 0; index < periods.rows(); ++index) {
    const Row row{periods, index};
    const Shares people{row.people("phase1"), row.people("phase2"),
                        row.people("phase3") + row.people("phase4") + row.people("phase5")};
    const Month month = row.month("analysis");
    if (periods["current"][index] == 1) {
      // Publishers round each phase, and leave a few people unclassified.
      constexpr double kMostGap = 0.05;
      const double part = total(people) / periods["analysed"][index];
      if (part > 0 && std::isfinite(part) && std::abs(part - 1) > kMostGap) {
        records.skipped.push_back({country_entry(records.countries, row.code()).code, month,
                                   join({"the phases sum to ", number_text(std::round(100 * part)),
                                         "% of the people analysed, not 100%"})});
        continue;
      }
      Shares& kept = rounds[{row.code(), month}];
      if (total(people) > total(kept)) kept = people;
    } else if (total(people) > 0) {
      country_entry(records.countries, row.code())
          .projections.push_back(
              {month, row.month("from"), row.month("to"), normalised(people), total(people)});
    }
  }
  add_rounds(rounds, "every phase is zero or missing, so there was no analysis", records);
  for (Country& country : records.countries) {
    std::ranges::stable_sort(country.projections, {}, &Projection::issued);
  }
  return records;
}

Records read_districts(const Table& districts) {
  ByRound<Shares> rounds;
  ByRound<Shares> projections;
  for (size_t index = 0; index < districts.rows(); ++index) {
    const Row row{districts, index};
    const std::pair key{row.code(), row.month("month")};
    row.classify("phase", "assistance", rounds[key]);
    row.classify("projection", "projectedAssistance", projections[key]);
  }
  Records records;
  add_rounds(rounds, "no district has a phase, so every share is zero", records);
  for (const auto& [key, people] : projections) {
    if (total(people) == 0) continue;
    // The medium-term projection is for the next release, three or four months on.
    const auto& [code, month] = key;
    country_entry(records.countries, code)
        .projections.push_back({month, month + 3, month + 4, normalised(people), total(people)});
  }
  return records;
}

Records read_records(Series series, std::span<const Table> tables) {
  return series == Series::kIpc ? read_analyses(table_named(tables, "periods"))
                                : read_districts(table_named(tables, "districts"));
}

}  // namespace povcast::food
