#pragma once

#include <span>
#include <string>

#include "base/table.hpp"
#include "nowcast/release.hpp"

namespace povcast {

/// Raise it with any change that alters what a published release's sources would give.
inline constexpr int kMethodVersion = 1;

/// Computes a release from the publishers' tables. Their dates are written as 2026-03.
Release train(std::span<const Table> tables, const std::string& surveys_date,
              const std::string& forecasts_date);

}  // namespace povcast
