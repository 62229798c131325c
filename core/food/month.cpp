#include "food/month.hpp"

#include <charconv>
#include <map>

#include "base/error.hpp"
#include "base/text.hpp"

namespace povcast::food {

Month parse_month(const std::string& field, std::string_view text) {
  const auto digits = [&](size_t first, size_t last) {
    int value = 0;
    return std::from_chars(&text[first], &text[last] + 1, value).ptr == &text[last] + 1 ? value : 0;
  };
  if (text.size() == 7 && text[4] == '-') {
    const int number = digits(5, 6);
    const Month month = month_of(digits(0, 3), number);
    if (number >= 1 && number <= kMonthsInYear && month >= kFirstMonth && month <= kLastMonth) {
      return month;
    }
  }
  throw InputError(field, join({"The ", field, " cannot be ", in_quotes(text),
                                ". Give a month from 1950 to 2099, such as 2026-03."}));
}

std::string_view month_text(Month month) {
  static std::map<Month, std::string> texts;
  std::string& text = texts[month];
  if (text.empty()) {
    const int number = month % kMonthsInYear + 1;
    text = join(
        {std::to_string(month / kMonthsInYear), number < 10 ? "-0" : "-", std::to_string(number)});
  }
  return text;
}

}  // namespace povcast::food
