#pragma once

#include <array>
#include <cstdint>

#include "nowcast/economy.hpp"

namespace povcast {

enum class Period : uint8_t { kDay, kWeek, kMonth, kYear };
inline constexpr std::array<std::string_view, 4> kPeriodNames{"day", "week", "month", "year"};

double days_in(Period period);

/// What a 2021 PPP dollar costs in local money.
struct Price {
  /// The year asked for, or the nearest one with prices.
  int year;
  double per_dollar;
};

/// Throws InputError, with the reason, where local amounts cannot be given.
Price price_near(const Economy& economy, int year);

/// A household's local money as 2021 PPP dollars a person a day.
double daily_dollars(double amount, Period period, int household_size, Price price);

}  // namespace povcast
