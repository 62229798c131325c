#include "base/checks.hpp"

#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"

namespace povcast {
namespace {

[[noreturn]] void refuse(const std::string& field, double value, const char* kind, double low,
                         double high) {
  throw InputError(field, join({"The ", field, " cannot be ", number_text(value), ". Give ", kind,
                                " from ", number_text(low), " to ", number_text(high), "."}));
}

}  // namespace

double check_between(const std::string& field, double value, double low, double high) {
  if (!(value >= low && value <= high)) refuse(field, value, "a number", low, high);
  return value;
}

double check_rate(const std::string& field, double value, double low, double high) {
  if (value >= low && value <= high) return value;
  const bool lacks_sign = std::abs(value) > 1 && value >= 100 * low && value <= 100 * high;
  const std::string hint = lacks_sign ? join({" Did you mean ", number_text(value), "%?"}) : "";
  throw InputError(field, join({"The ", field, " cannot be ", number_text(100 * value), "% (",
                                number_text(value), "). Give a rate from ", number_text(100 * low),
                                "% to ", number_text(100 * high), "%.", hint}));
}

int check_whole(const std::string& field, double value, int low, int high) {
  if (!(value >= low && value <= high && value == std::floor(value))) {
    refuse(field, value, "a whole number", low, high);
  }
  return static_cast<int>(value);
}

}  // namespace povcast
