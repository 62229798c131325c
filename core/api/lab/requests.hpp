#pragma once

#include "api/door.hpp"
#include "api/scorecard/common.hpp"
#include "lab/survey.hpp"
#include "learn/learner.hpp"

namespace povcast::lab {

using scorecard::optional_column;
using scorecard::read_seed;
using scorecard::whole_or;

/// The households that have a weight above zero and a value for every line. Its rows are those of
/// the tables "households" (welfare, and perhaps weight, size, cluster and stratum), "lines" and
/// "predictors".
Survey read_survey(const Request& request);

/// Those of them whose welfare is known. Throws InputError if they are fewer than `fewest`.
Survey answered_in(const Survey& survey, size_t fewest);

struct Line {
  /// As the user wrote it.
  std::string_view id;
  /// kMissing if it varies by household.
  double amount;
  Vector amounts;
};

/// The option "lines", for the households of `survey`. A percentile is of `ranked`.
std::vector<Line> read_lines(Request& request, const Survey& survey, const Survey& ranked);

learn::Settings read_settings(Fields fields, uint32_t seed);

/// Each distinct value's number from 0, in order of appearance. Each blank has a number of its own.
Rows numbered(const Column* column, const Rows& rows, const Rows& within = {});

}  // namespace povcast::lab
