#include "nowcast/train/sources.hpp"

#include <algorithm>

#include "base/checks.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "nowcast/places.hpp"

namespace povcast {
namespace {

Panel::RowFilter where(const Table& table, std::string_view column, const char* value) {
  return
      [&cells = table[column], value](size_t row) { return search_key(cells.text(row)) == value; };
}

Panel population_at(const Table& table, const char* level) {
  return {table, "value", where(table, "data_level", level)};
}

[[noreturn]] void refuse_cell(const Table& table, std::string_view column, size_t row,
                              std::string_view remedy) {
  throw InputError(
      table.name, join({"In ", table.name, ", data row ", number_text(static_cast<double>(row + 1)),
                        " has no usable ", column, ". ", remedy, "."}));
}

}  // namespace

Panel::Panel(const Table& table, std::string_view column, const RowFilter& keep) {
  const Column& codes = table["country_code"];
  const Column& values = table[column];
  for (size_t row = 0; row < table.rows(); ++row) {
    if (!is_known(values[row]) || (keep && !keep(row))) continue;
    const int year = check_whole("year in " + table.name, required(table, "year", row), 1800, 2200);
    series_[std::string(codes.text(row))].set(year, values[row]);
  }
}

const Yearly& Panel::operator[](std::string_view code) const {
  static const Yearly empty;
  const auto found = series_.find(code);
  return found == series_.end() ? empty : found->second;
}

int Panel::last_year() const {
  int last = 0;
  for (const auto& [code, series] : series_) last = std::max(last, series.last_known());
  return last;
}

Sources::Sources(std::span<const Table> all)
    : tables(all),
      bank_gdp(table_named(all, "pip_fillgaps_300"), "gdp"),
      bank_households(table_named(all, "pip_fillgaps_300"), "hfce"),
      bank_population(population_at(table_named(all, "pip_population"), "national")),
      bank_urban_population(population_at(table_named(all, "pip_population"), "urban")),
      un_population(table_named(all, "wpp_totals"), "pop_mid_year"),
      imf_gdp(table_named(all, "weo"), "ngdprpc"),
      imf_ppp_gdp(table_named(all, "weo"), "ngdprppppc"),
      imf_prices(table_named(all, "weo"), "pcpi"),
      wdi_gdp_growth(table_named(all, "wdi_panel"), "NY.GDP.PCAP.KD.ZG"),
      wdi_households(table_named(all, "API_NE.CON.PRVT.PC.KD"), "value"),
      wdi_ppp_gdp(table_named(all, "API_NY.GDP.PCAP.PP.KD"), "value"),
      wdi_prices(table_named(all, "API_FP.CPI.TOTL"), "value"),
      wdi_ppp(table_named(all, "API_PA.NUS.PRVT.PP"), "value"),
      child_mortality(table_named(all, "wdi_panel"), "SH.DYN.MORT"),
      life_expectancy(table_named(all, "wdi_panel"), "SP.DYN.LE00.IN"),
      rural_share(table_named(all, "wdi_panel"), "SP.RUR.TOTL.ZS") {}

double required(const Table& table, std::string_view column, size_t row) {
  const double value = table[column][row];
  if (!is_known(value)) refuse_cell(table, column, row, "Give a number");
  return value;
}

size_t required_choice(const Table& table, std::string_view column, size_t row,
                       std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, search_key(table[column].text(row)), search_key);
  if (found == names.end()) refuse_cell(table, column, row, "Give " + either_of(names));
  return static_cast<size_t>(found - names.begin());
}

}  // namespace povcast
