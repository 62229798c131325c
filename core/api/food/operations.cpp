#include "api/food/operations.hpp"

#include <array>

namespace povcast::food {

std::span<const Operation> operations() {
  static constexpr auto kOperations = std::to_array<Operation>({
      {"open", open_series},
      {"food", answer_simulation},
      {"foodCountries", answer_countries},
      {"foodHistory", answer_history},
      {"foodBacktest", answer_backtest},
      {"foodTransform", answer_transform},
      {"foodPersistence", answer_persistence},
      {"foodDrivers", answer_drivers},
      {"foodCoefficients", answer_coefficients},
  });
  return kOperations;
}

}  // namespace povcast::food
