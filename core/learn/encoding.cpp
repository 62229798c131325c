#include "learn/encoding.hpp"

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/missing.hpp"
#include "base/text.hpp"

namespace povcast::learn {

Encoding::Encoding(const Cases& cases) {
  const Rows order = cases.columns_by_name();
  Rows with_blanks;
  for (const uint32_t column : order) {
    if (cases.columns[column]->kind == Column::Kind::kText) continue;
    if (add_number(cases, column)) with_blanks.push_back(column);
  }
  numbers_ = terms_.size();
  for (const uint32_t column : with_blanks) {
    dummies_.push_back({column, {add_term({Term::Kind::kBlank, column})}});
  }
  for (const uint32_t column : order) {
    if (cases.columns[column]->kind == Column::Kind::kText) add_category(cases, column);
  }
}

uint16_t Encoding::add_term(const Term& term) {
  if (terms_.size() == kMostTerms) {
    throw InputError("ignore", join({"The predictors make over ", std::to_string(kMostTerms),
                                     " terms, counting each answer of a category. Ignore some."}));
  }
  terms_.push_back(term);
  return static_cast<uint16_t>(terms_.size() - 1);
}

/// Says whether the column is blank in some cases but not all.
bool Encoding::add_number(const Cases& cases, size_t column) {
  const double* cells = cases.columns[column]->cells.data();
  const auto first =
      std::ranges::find_if(cases.rows, [&](auto row) { return is_known(cells[row]); });
  if (first == cases.rows.end()) return false;
  // Measuring from one of the values keeps the sum of squares from cancelling.
  const double origin = cells[*first];
  size_t known = 0;
  double sum = 0;
  double squares = 0;
  for (const uint32_t row : cases.rows) {
    const double offset = cells[row] - origin;
    if (!is_known(offset)) continue;
    ++known;
    sum += offset;
    squares += offset * offset;
  }
  const double mean = sum / static_cast<double>(known);
  const double deviation = std::sqrt(squares / static_cast<double>(known) - mean * mean);
  if (deviation > 1e-12 * std::abs(origin)) {
    add_term({Term::Kind::kNumber, column, 0, origin + mean, deviation});
  }
  return known < cases.size();
}

void Encoding::add_category(const Cases& cases, size_t column) {
  const Column& source = *cases.columns[column];
  std::vector<size_t> counts(source.levels.size() + 1);
  for (const uint32_t row : cases.rows) ++counts[slot_of(source[row])];
  Rows slots = first_rows(counts.size());
  std::sort(slots.begin() + 1, slots.end(), [&](uint32_t one, uint32_t other) {
    return source.levels[one - 1] < source.levels[other - 1];
  });
  const uint32_t commonest = std::ranges::max(slots, {}, [&](auto slot) { return counts[slot]; });
  Dummies dummies{column, std::vector<uint16_t>(counts.size())};
  for (const uint32_t slot : slots) {
    if (slot == commonest || counts[slot] == 0) continue;
    dummies.terms[slot] = add_term(slot == 0 ? Term{Term::Kind::kBlank, column}
                                             : Term{Term::Kind::kLevel, column, slot - 1});
  }
  dummies_.push_back(std::move(dummies));
}

MixedDesign Encoding::design(const Cases& cases) const {
  // Filling a block of rows at a time keeps them in the cache from one column to the next.
  constexpr size_t kBlock = 256;
  MixedDesign design(cases.size(), numbers_, terms_.size(), dummies_.size());
  const auto standardise = [&](size_t term, std::span<const uint32_t> rows, double* out) {
    if (term == 0 || term == numbers_) {
      std::fill_n(out, rows.size(), term == 0 ? 1 : 0);
      return;
    }
    const double* cells = cases.columns[terms_[term].column]->cells.data();
    const double centre = terms_[term].centre;
    const double factor = 1 / terms_[term].scale;
    for (const uint32_t row : rows) *out++ = known_or((cells[row] - centre) * factor, 0);
  };
  Vector even(kBlock);
  Vector odd(kBlock);
  for (size_t start = 0; start < cases.size(); start += kBlock) {
    const auto rows = std::span(cases.rows).subspan(start, std::min(kBlock, cases.size() - start));
    for (size_t term = 0; term < numbers_; term += 2) {
      standardise(term, rows, even.data());
      standardise(term + 1, rows, odd.data());
      for (size_t i = 0; i < rows.size(); ++i) {
        design.set_numbers(start + i, term / 2, Pair{even[i], odd[i]});
      }
    }
    for (const auto& [column, terms] : dummies_) {
      const Column& source = *cases.columns[column];
      const bool is_category = source.kind == Column::Kind::kText;
      for (size_t i = 0; i < rows.size(); ++i) {
        const double cell = source[rows[i]];
        const size_t slot = is_category ? slot_of(cell) : static_cast<size_t>(is_known(cell));
        design.add_dummy(start + i, slot < terms.size() ? terms[slot] : 0);
      }
    }
  }
  return design;
}

}  // namespace povcast::learn
