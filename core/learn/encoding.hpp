#pragma once

#include "learn/dataset.hpp"
#include "learn/mixed_design.hpp"

namespace povcast::learn {

inline constexpr size_t kMostTerms = 2000;

/// A column of the design.
struct Term {
  enum class Kind : uint8_t { kIntercept, kNumber, kLevel, kBlank };

  Kind kind;
  /// Its position among the cases' columns.
  size_t column = 0;
  size_t level = 0;
  /// The design holds (value - centre) / scale.
  double centre = 0;
  double scale = 1;
};

/// How predictors become a design. A number is standardised; where it is blank it takes the mean,
/// and a dummy marks it. A category has a dummy for each level, blank included, but the commonest.
/// A level that was never seen counts as the commonest. A constant column has no term.
class Encoding {
 public:
  /// Throws InputError above kMostTerms.
  explicit Encoding(const Cases& cases);

  const std::vector<Term>& terms() const { return terms_; }
  MixedDesign design(const Cases& cases) const;

 private:
  struct Dummies {
    size_t column;
    /// The term of a blank, and then of each level. 0 where there is none.
    std::vector<uint16_t> terms;
  };

  bool add_number(const Cases& cases, size_t column);
  void add_category(const Cases& cases, size_t column);
  uint16_t add_term(const Term& term);

  std::vector<Term> terms_{{Term::Kind::kIntercept}};
  size_t numbers_ = 0;
  std::vector<Dummies> dummies_;
};

/// 0 for a blank, and else one more than a category's level.
inline size_t slot_of(double cell) {
  return cell >= 0 ? static_cast<size_t>(static_cast<int32_t>(cell)) + 1 : 0;
}

}  // namespace povcast::learn
