#pragma once

#include <cstdint>

#include "base/table.hpp"

namespace povcast::lab {

/// Invented households with the means of Verme's table 2 and the income equation of his table 3.
/// `reported_income` is `income_per_person` as a survey might find it: blank for about a third,
/// most often in small, skilled and urban households.
Table synthetic_survey(size_t households, uint32_t seed);

}  // namespace povcast::lab
