#include "api/lab/operations.hpp"

#include <array>

namespace povcast::lab {

std::span<const Operation> operations() {
  static constexpr auto kOperations = std::to_array<Operation>({
      {"learn", answer_learn},
      {"screen", answer_screen},
      {"synthetic", answer_synthetic},
      {"patterns", answer_patterns},
      {"trial", answer_trial},
      {"rank", answer_rank},
      {"gridParts", answer_grid_parts},
      {"gridPart", answer_grid_part},
      {"gridSummary", answer_grid_summary},
      {"impute", answer_impute},
      {"importance", answer_importance},
      {"profile", answer_profile},
  });
  return kOperations;
}

}  // namespace povcast::lab
