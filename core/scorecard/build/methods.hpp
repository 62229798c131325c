#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "scorecard/build/survey.hpp"
#include "targeting/confusion.hpp"

namespace povcast::scorecard {

struct MethodResult {
  std::string_view method;
  size_t size;
  /// In the order chosen, between commas.
  std::string indicators;
  /// On the held-out third.
  targeting::Confusion confusion;
};

/// Least squares, logit and the IRIS note's four methods, each with its best 5, 10 and 15
/// indicators, and the highest held-out BPAC first. Every method is fitted on two thirds of the
/// clusters, and gets the cut-off at which it predicts the true rate there.
std::vector<MethodResult> compare_methods(const Survey& survey, uint32_t seed);

}  // namespace povcast::scorecard
