#include "food/train/monthly.hpp"

#include <cmath>

namespace povcast::food {

void Monthly::set(Month month, double value) {
  if (month < kFirst) return;
  if (month >= end()) values_.resize(month - kFirst + 1, kMissing);
  values_[month - kFirst] = std::isfinite(value) ? value : kMissing;
}

Monthly Monthly::until(Month end, const std::function<double(Month)>& value_in) {
  Monthly series;
  for (Month month = kFirst; month < end; ++month) series.set(month, value_in(month));
  return series;
}

Monthly Monthly::changes() const {
  return until(end(), [&](Month month) { return (*this)[month] - (*this)[month - 1]; });
}

Monthly Monthly::rolling_mean(int months) const {
  return until(end(), [&](Month month) {
    double sum = 0;
    for (int lag = 0; lag < months; ++lag) sum += (*this)[month - lag];
    return sum / months;
  });
}

Monthly Monthly::rolling_deviation(int months) const {
  const Monthly means = rolling_mean(months);
  return until(end(), [&](Month month) {
    double squares = 0;
    for (int lag = 0; lag < months; ++lag)
      squares += std::pow((*this)[month - lag] - means[month], 2);
    return std::sqrt(squares / (months - 1));
  });
}

double Monthly::mean(Month first, Month last, int stride) const {
  double sum = 0;
  int known = 0;
  for (Month month = first; month < last; month += stride) {
    if (!is_known((*this)[month])) continue;
    sum += (*this)[month];
    ++known;
  }
  return known > 0 ? sum / known : kMissing;
}

}  // namespace povcast::food
