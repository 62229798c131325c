#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "base/table.hpp"
#include "nowcast/years.hpp"

namespace povcast {

/// One series for each economy.
class Panel {
 public:
  using RowFilter = std::function<bool(size_t)>;

  /// Reads a table that has the columns country_code and year.
  Panel(const Table& table, std::string_view column, const RowFilter& keep = nullptr);

  /// Empty for an economy that the table lacks.
  const Yearly& operator[](std::string_view code) const;

  /// The last year known for any economy.
  int last_year() const;

 private:
  std::map<std::string, Yearly, std::less<>> series_;
};

/// The publishers' series. docs/releases.md names the file and column behind each.
struct Sources {
  explicit Sources(std::span<const Table> tables);

  std::span<const Table> tables;
  Panel bank_gdp;
  Panel bank_households;
  Panel bank_population;
  Panel bank_urban_population;
  Panel un_population;
  Panel imf_gdp;
  Panel imf_ppp_gdp;
  Panel imf_prices;
  Panel wdi_gdp_growth;
  Panel wdi_households;
  Panel wdi_ppp_gdp;
  Panel wdi_prices;
  Panel wdi_ppp;
  Panel child_mortality;
  Panel life_expectancy;
  Panel rural_share;
};

/// Throws InputError, naming the table, the column and the economy, unless the cell is filled.
double required(const Table& table, std::string_view column, size_t row);

/// The position of the cell's text among `names`, in any letter case. Otherwise throws InputError.
size_t required_choice(const Table& table, std::string_view column, size_t row,
                       std::span<const std::string_view> names);

}  // namespace povcast
