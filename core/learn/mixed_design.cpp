#include "learn/mixed_design.hpp"

#include <array>

namespace povcast::learn {

MixedDesign::MixedDesign(size_t rows, size_t numbers, size_t width, size_t most_dummies)
    : numbers_(numbers),
      pairs_((numbers + 1) / 2),
      width_(width),
      slots_(most_dummies + 1),
      cells_(rows * pairs_),
      dummies_(rows * slots_),
      counts_(rows) {}

Vector MixedDesign::predict(Values coefficients) const {
  std::vector<Pair> slopes(pairs_);
  for (size_t term = 0; term < numbers_; ++term) slopes[term / 2][term % 2] = coefficients[term];
  Vector result(rows());
  const size_t pairs = pairs_;
  for (size_t row = 0; row < result.size(); ++row) {
    const Pair* cells = pairs_of(row);
    Pair sum{};
    for (size_t i = 0; i < pairs; ++i) sum += cells[i] * slopes[i];
    double effects = 0;
    for (const uint16_t term : dummies(row)) effects += coefficients[term];
    result[row] = sum[0] + sum[1] + effects;
  }
  return result;
}

Vector MixedDesign::sums(Values values) const {
  std::vector<Pair> totals(pairs_);
  Vector result(width_);
  const size_t pairs = pairs_;
  for (size_t row = 0; row < values.size(); ++row) {
    const double value = values[row];
    if (value == 0) continue;
    const Pair* cells = pairs_of(row);
    for (size_t i = 0; i < pairs; ++i) totals[i] += value * cells[i];
    for (const uint16_t term : dummies(row)) result[term] += value;
  }
  for (size_t term = 0; term < numbers_; ++term) result[term] = totals[term / 2][term % 2];
  return result;
}

void MixedDesign::add_number_products(Values weights, std::span<Pair> products) const {
  // Four rows and two terms at a time, so that each load serves several products.
  const size_t pairs = pairs_;
  for (size_t row = 0; row < weights.size();) {
    std::array<const Pair*, 4> x{};
    x.fill(pairs_of(0));
    std::array<double, 4> w{};
    for (size_t taken = 0; taken < 4 && row < weights.size(); ++row) {
      x[taken] = pairs_of(row);
      w[taken] = weights[row];
      taken += weights[row] != 0 ? 1 : 0;
    }
    for (size_t i = 0; i < pairs; ++i) {
      const Pair a = w[0] * x[0][i];
      const Pair b = w[1] * x[1][i];
      const Pair c = w[2] * x[2][i];
      const Pair d = w[3] * x[3][i];
      Pair* even = &products[2 * i * pairs];
      Pair* odd = even + pairs;
      for (size_t j = 0; j <= i; ++j) {
        const Pair p = x[0][j];
        const Pair q = x[1][j];
        const Pair r = x[2][j];
        const Pair s = x[3][j];
        even[j] += (a[0] * p + b[0] * q) + (c[0] * r + d[0] * s);
        odd[j] += (a[1] * p + b[1] * q) + (c[1] * r + d[1] * s);
      }
    }
  }
}

Vector MixedDesign::gram(Values weights) const {
  const size_t pairs = pairs_;
  const size_t width = width_;
  std::vector<Pair> with_numbers((width + 1) * pairs);
  add_number_products(weights, with_numbers);
  // With an odd count of numbers, the first dummy's line has had the padding's zeros added.
  Vector gram(width * width);
  for (size_t row = 0; width > numbers_ && row < weights.size(); ++row) {
    const double weight = weights[row];
    if (weight == 0) continue;
    const Pair* cells = pairs_of(row);
    const std::span<const uint16_t> terms = dummies(row);
    for (size_t i = 0; i < terms.size(); ++i) {
      Pair* crossed = &with_numbers[terms[i] * pairs];
      for (size_t j = 0; j < pairs; ++j) crossed[j] += weight * cells[j];
      double* line = &gram[terms[i] * width];
      for (size_t j = 0; j <= i; ++j) line[terms[j]] += weight;
    }
  }
  for (size_t i = 0; i < width; ++i) {
    for (size_t j = 0; j <= i; ++j) {
      if (j < numbers_) gram[i * width + j] = with_numbers[i * pairs + j / 2][j % 2];
      gram[j * width + i] = gram[i * width + j];
    }
  }
  return gram;
}

}  // namespace povcast::learn
