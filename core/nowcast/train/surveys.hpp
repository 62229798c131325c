#pragma once

#include <span>

#include "nowcast/train/roster.hpp"

namespace povcast {

/// Fits a curve to each survey in the World Bank's table, and files it under its economy.
void fit_surveys(const Table& table, std::span<Draft> drafts);

}  // namespace povcast
