#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "api/door.hpp"
#include "scorecard/build/survey.hpp"

namespace povcast::scorecard {

struct LeftOut {
  std::string_view column;
  std::string_view reason;
  /// Whether `keep` would bring it back.
  bool can_keep;
};

struct SurveyRequest {
  Survey survey{};
  std::vector<std::string> pinned{};
  std::vector<LeftOut> left_out{};
  /// Rows that lack a welfare, a weight or a line.
  size_t dropped = 0;
};

/// Reads the tables `households` (welfare, and perhaps weight, size and cluster), `lines` (amounts
/// or prices under a line's id) and `indicators`, and the options `lines`, `pin` and `keep`.
SurveyRequest read_survey(Request& request);

}  // namespace povcast::scorecard
