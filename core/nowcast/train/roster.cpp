#include "nowcast/train/roster.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/checks.hpp"
#include "nowcast/places.hpp"

namespace povcast {
namespace {

using Roster = std::map<std::string, Draft, std::less<>>;

void add_alias(Economy& economy, std::string_view alias) {
  const std::string key = search_key(alias);
  if (key.empty() || key == search_key(economy.name) || key == search_key(economy.code)) return;
  if (!std::ranges::contains(economy.aliases, key, search_key)) economy.aliases.emplace_back(alias);
}

/// Years before the first classification take it, and so do gaps and years after the last.
void fill_income_groups(Draft& draft) {
  double group = static_cast<double>(draft.economy.income_group);
  for (int year = kLastYear; year >= Yearly::kStart; --year) {
    group = known_or(draft.income_groups[year], group);
    draft.income_groups.set(year, group);
  }
}

Roster read_classes(const Table& classes) {
  Roster roster;
  for (size_t row = 0; row < classes.rows(); ++row) {
    const std::string code(classes["code"].text(row));
    Draft& draft =
        roster.try_emplace(code, Draft{{code, std::string(classes["economy"].text(row))}})
            .first->second;
    draft.economy.region = required_choice(classes, "region_code", row, kRegionCodes);
    draft.economy.income_group = static_cast<IncomeGroup>(
        required_choice(classes, "incgroup_current", row, kIncomeGroupNames));
    if (classes["incgroup_historical"].text(row).empty()) continue;
    draft.income_groups.set(
        check_whole("year_data", required(classes, "year_data", row), 1900, kLastYear),
        static_cast<double>(
            required_choice(classes, "incgroup_historical", row, kIncomeGroupNames)));
  }
  return roster;
}

void read_territories(const Table& territories, Roster& roster) {
  for (size_t row = 0; row < territories.rows(); ++row) {
    const auto found = roster.find(territories["country_code"].text(row));
    if (found == roster.end()) continue;
    Draft& draft = found->second;
    const std::string bank_name = std::exchange(draft.economy.name, territories["name"].text(row));
    add_alias(draft.economy, bank_name);
    for (std::string_view rest = territories["aliases"].text(row); !rest.empty();) {
      const size_t end = std::min(rest.find('|'), rest.size());
      add_alias(draft.economy, rest.substr(0, end));
      rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    draft.currency = territories["currency"].text(row);
    draft.currency_since = territories["currency_since"][row];
  }
}

}  // namespace

std::vector<Draft> read_roster(const Sources& sources) {
  Roster roster = read_classes(table_named(sources.tables, "class_by_year"));
  read_territories(table_named(sources.tables, "territories"), roster);
  std::vector<Draft> drafts;
  for (auto& [code, draft] : roster) {
    fill_income_groups(draft);
    drafts.push_back(std::move(draft));
  }
  return drafts;
}

}  // namespace povcast
