#include "api/nowcast/operations.hpp"

#include <array>

namespace povcast {

std::span<const Operation> nowcast_operations() {
  static constexpr auto kOperations = std::to_array<Operation>({
      {"open", open_release},
      {"addPart", add_part},
      {"places", answer_places},
      {"surveys", answer_surveys},
      {"backtest", answer_backtest},
      {"trackRecord", answer_track_record},
      {"nowcast", answer_nowcast},
      {"working", answer_working},
      {"histogram", answer_histogram},
      {"money", answer_money},
      {"position", answer_position},
      {"compare", answer_compare},
      {"parametric", answer_parametric},
      {"impact", answer_impact},
      {"briefImpact", answer_brief_impact},
      {"solve", answer_solve},
  });
  return kOperations;
}

}  // namespace povcast
