#pragma once

#include "api/nowcast/query.hpp"

namespace povcast {

/// Reads a request's assumptions. Its first layer is the request's own, over its `scope`, and the
/// rest are its `overrides`. A transfer for the poor is aimed at `line`, unless it names its own.
/// With `amount_is_sought`, the first layer's transfer needs no amount.
Scenario read_scenario(Query& query, double line, bool amount_is_sought = false);

/// Whether `growthOf` says that growth rates are for the whole economy.
bool is_of_total(Fields& options);

}  // namespace povcast
