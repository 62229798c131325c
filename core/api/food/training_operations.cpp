#include <array>

#include "api/food/operations.hpp"
#include "food/train/train.hpp"

namespace povcast::food {
namespace {

Reply answer_train(Request& request) {
  return {{}, train(request.options.choice<Series>("series", kSeriesNames), request.tables)};
}

}  // namespace

std::span<const Operation> training_operations() {
  static constexpr std::array kOperations{Operation{"train", answer_train}};
  return kOperations;
}

}  // namespace povcast::food
