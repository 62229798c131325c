#pragma once

#include <cstdint>
#include <vector>

#include "scorecard/build/selection.hpp"
#include "scorecard/build/validation.hpp"
#include "scorecard/card.hpp"

namespace povcast::scorecard {

enum class Split : uint8_t {
  /// The card uses every row. Its accuracy comes from five repeats of the whole procedure, each
  /// judged on the fifth of the clusters that it never saw.
  kAllRows,
  /// The paper's thirds: one to choose questions and points, one for the look-up, one to validate.
  kThirds,
};

struct BuildOptions {
  SelectionOptions selection{};
  Split split = Split::kAllRows;
  /// With none, the card is not validated.
  size_t bootstraps = 1000;
  uint32_t seed = 1;
};

struct BuiltCard {
  Card card{};
  /// It points into the survey.
  Selection selection{};
  /// For each line.
  std::vector<Validation> validations{};
};

BuiltCard build_card(const Survey& survey, const BuildOptions& options);

}  // namespace povcast::scorecard
