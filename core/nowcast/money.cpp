#include "nowcast/money.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"

namespace povcast {

double days_in(Period period) {
  constexpr std::array kDays{1.0, 7.0, 365.0 / 12, 365.0};
  return kDays[static_cast<size_t>(period)];
}

Price price_near(const Economy& economy, int year) {
  const Money& money = economy.money;
  if (money.currency.empty()) {
    throw InputError("place", join({"Local amounts cannot be given for ", economy.name, ": ",
                                    money.obstacle, "."}));
  }
  const int last = money.per_dollar.last_known();
  int near = std::min(year, last);
  while (near < last && !is_known(money.per_dollar[near])) ++near;
  return {near, money.per_dollar[near]};
}

double daily_dollars(double amount, Period period, int household_size, Price price) {
  return amount / days_in(period) / household_size / price.per_dollar;
}

}  // namespace povcast
