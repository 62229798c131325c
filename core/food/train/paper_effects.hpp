#pragma once

#include "food/effects.hpp"

namespace povcast::food {

/// The paper's tables 3 and 4 as a prior for each driver's effect, on the default model's scale
/// near these shares. The translation is rough, so each prior is as uncertain as it is large.
Effects paper_effects(Series series, const Shares& typical);

}  // namespace povcast::food
