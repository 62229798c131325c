#include "api/scorecard/operations.hpp"

#include <array>

namespace povcast::scorecard {

std::span<const Operation> operations() {
  static constexpr auto kOperations = std::to_array<Operation>({
      {"checkCard", answer_check_card},
      {"household", answer_household},
      {"scores", answer_scores},
      {"rates", answer_rates},
      {"change", answer_change},
      {"sampleSize", answer_sample_size},
      {"demoSurvey", answer_demo_survey},
      {"accuracy", answer_accuracy},
      {"targeting", answer_targeting},
      {"buildCard", answer_build_card},
      {"compareMethods", answer_compare_methods},
  });
  return kOperations;
}

}  // namespace povcast::scorecard
