#pragma once

#include "nowcast/train/roster.hpp"

namespace povcast {

/// The cost of a 2021 PPP dollar in today's currency from 2021 on, or the reason it is unknown.
Money local_money(const Sources& sources, const Draft& draft);

}  // namespace povcast
