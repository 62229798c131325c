#pragma once

#include <string>
#include <string_view>

namespace povcast::food {

/// Months since January of the year 0.
using Month = int;

inline constexpr int kMonthsInYear = 12;

/// `number` is 1 for January.
constexpr Month month_of(int year, int number) { return year * kMonthsInYear + number - 1; }

inline constexpr Month kFirstMonth = month_of(1950, 1);
inline constexpr Month kLastMonth = month_of(2099, 12);

/// Reads "2026-03". Throws InputError for anything else.
Month parse_month(const std::string& field, std::string_view text);

/// The text lasts as long as the program, so a table's levels can point to it.
std::string_view month_text(Month month);

}  // namespace povcast::food
