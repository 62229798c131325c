#pragma once

#include <string_view>

#include "learn/learner.hpp"

namespace povcast::lab {

struct StudyModel {
  learn::Settings settings;
  /// It predicts the chance of being poor, and not the log of welfare.
  bool is_binary;
};

/// A model by its code, at the study's untuned settings. Codes end in "cn" for a model of welfare
/// and "ct" for one of poverty status. Verme's start with w or p (OLS or logit), r (random forest),
/// e (elastic net) and n (network); ours with l (lasso), o (post-lasso), c (conditional-inference
/// forest) and b (boosting).
StudyModel study_model(std::string_view code, uint32_t seed);

}  // namespace povcast::lab
