#include "nowcast/train/prices.hpp"

#include <algorithm>
#include <cmath>

namespace povcast {
namespace {

constexpr int kPppYear = 2021;

/// Where the survey table's PPP is in a currency that has been replaced or redenominated.
struct Conversion {
  std::string_view economy;
  std::string_view currency;
  double old_units_each;
};
constexpr std::array kConversions{
    Conversion{"BGR", "EUR", 1.95583}, Conversion{"BLR", "BYN", 10000}, Conversion{"CUW", "XCG", 1},
    Conversion{"HRV", "EUR", 7.5345}, Conversion{"MRT", "MRU", 10}, Conversion{"SLE", "SLE", 1000},
    Conversion{"SXM", "XCG", 1},
    // For these two the survey table is right, and the Indicators' PPP is in US dollars.
    Conversion{"LBR", "LRD", 1}, Conversion{"PSE", "ILS", 1}};

/// Prices are quoted in several currencies, or the currency has been replaced at no fixed rate.
constexpr std::array<std::string_view, 4> kUnsettled{"SOM", "SYR", "VEN", "ZWE"};

double survey_ppp(const Sources& sources, const Economy& economy) {
  if (economy.is_split()) return kMissing;
  const Table& table = table_named(sources.tables, "pip_survey");
  const Column& codes = table["country_code"];
  const Column& ppps = table["ppp"];
  for (size_t row = table.rows(); row-- > 0;) {
    if (codes.text(row) == economy.code && is_known(ppps[row])) return ppps[row];
  }
  return kMissing;
}

Money left_out(const char* obstacle) { return {{}, obstacle}; }

}  // namespace

Money local_money(const Sources& sources, const Draft& draft) {
  const std::string& code = draft.economy.code;
  if (std::ranges::contains(kUnsettled, code)) {
    return left_out("its currency and prices have changed too much since 2021 to convert reliably");
  }
  const double indicators_ppp = sources.wdi_ppp[code][kPppYear];
  double ppp = known_or(survey_ppp(sources, draft.economy), indicators_ppp);
  if (!(ppp > 0) || draft.currency.empty()) {
    return left_out("the World Bank publishes no purchasing power parity for it");
  }
  constexpr double kMostDisagreement = 1.5;
  const auto conversion = std::ranges::find(kConversions, code, &Conversion::economy);
  if (conversion != kConversions.end() && conversion->currency == draft.currency) {
    ppp /= conversion->old_units_each;
  } else if (draft.currency_since > kPppYear) {
    return left_out("its currency has changed since the price comparison of 2021");
  } else if (std::abs(std::log(ppp / indicators_ppp)) > std::log(kMostDisagreement)) {
    return left_out("the World Bank's two purchasing power parities for it disagree");
  }
  Money money{draft.currency, {}};
  money.per_dollar.set(kPppYear, ppp);
  for (int year = kPppYear + 1; year <= kLastYear; ++year) {
    const double inflation =
        known_or(sources.imf_prices[code].growth(year), sources.wdi_prices[code].growth(year));
    money.per_dollar.set(year, money.per_dollar[year - 1] * (1 + inflation));
  }
  return money;
}

}  // namespace povcast
