#include <algorithm>

#include "api/scorecard/common.hpp"
#include "api/scorecard/operations.hpp"
#include "base/checks.hpp"
#include "base/error.hpp"
#include "base/missing.hpp"

namespace povcast::scorecard {
namespace {

using targeting::Confusion;

constexpr double kLargestCount = 1e15;

Confusion from_counts(Fields& options) {
  const std::vector<double> counts = options.numbers("counts");
  if (counts.size() != 4) {
    throw InputError("counts",
                     "Give four counts: poor and predicted poor, poor but not predicted so, not "
                     "poor but predicted poor, and neither.");
  }
  for (const double count : counts) check_between("counts", count, 0, kLargestCount);
  return {counts[0], counts[1], counts[2], counts[3]};
}

Confusion from_statuses(const Table& table, size_t& skipped) {
  const Column& poor = table["poor"];
  const Column& predicted = table["predicted"];
  const Column* weights = optional_column(table, "weight");
  Confusion confusion;
  for (size_t row = 0; row < table.rows(); ++row) {
    const double weight = weights == nullptr ? 1 : (*weights)[row];
    if (is_known(poor[row]) && is_known(predicted[row]) && weight >= 0) {
      confusion.add(poor[row] > 0, predicted[row] > 0, weight);
    } else {
      ++skipped;
    }
  }
  return confusion;
}

targeting::Stakes read_stakes(Fields& options) {
  const auto read = [&](const char* key, double fallback) {
    return check_between(key, options.number(key, fallback), 0, kLargestCount);
  };
  const targeting::Stakes usual;
  return {read("inclusionBenefit", usual.inclusion_benefit),
          read("undercoverageCost", usual.undercoverage_cost),
          read("leakageCost", usual.leakage_cost),
          read("exclusionBenefit", usual.exclusion_benefit)};
}

}  // namespace

Reply answer_accuracy(Request& request) {
  size_t skipped = 0;
  const Confusion confusion = request.tables.empty()
                                  ? from_counts(request.options)
                                  : from_statuses(table_named(request.tables, "statuses"), skipped);
  if (confusion.total() <= 0) {
    throw InputError("counts", "There are no households to judge: every count is zero.");
  }
  Table criteria;
  add_criteria(criteria, {&confusion, 1});
  Reply reply;
  for (const Column& column : criteria.columns) reply.number(column.name, column[0]);
  reply.fields["counts"] = {confusion.included, confusion.missed, confusion.leaked,
                            confusion.excluded};
  reply.fields["skipped"] = skipped;
  return reply;
}

Reply answer_targeting(Request& request) {
  std::vector<targeting::Tally> tallies;
  for (Fields& row : request.options.objects("tallies")) {
    const auto score = static_cast<size_t>(row.whole("score", 0, 100'000));
    tallies.resize(std::max(tallies.size(), score + 1));
    tallies[score] += {check_between("poor", row.number("poor"), 0, kLargestCount),
                       check_between("nonPoor", row.number("nonPoor"), 0, kLargestCount)};
  }
  if (targeting::total_of(tallies).total() <= 0) {
    throw InputError("tallies", "There are no households to target.");
  }
  const targeting::Stakes stakes = read_stakes(request.options);
  const std::vector<Confusion> rows = targeting::confusion_by_cutoff(tallies);
  const auto cutoff = [&](const Confusion& row) { return static_cast<double>(&row - rows.data()); };
  const auto at = [&](const Confusion& row) { return tallies[&row - rows.data()]; };
  const auto benefit = [&](const Confusion& row) { return targeting::net_benefit(row, stakes); };
  Table table =
      TableBuilder("rows", rows)
          .number("cutoff", cutoff)
          .number("included", [](const Confusion& row) { return row.included / row.total(); })
          .number("missed", [](const Confusion& row) { return row.missed / row.total(); })
          .number("leaked", [](const Confusion& row) { return row.leaked / row.total(); })
          .number("excluded", [](const Confusion& row) { return row.excluded / row.total(); })
          .number("netBenefit", benefit)
          .number("poorAtScore", [&](const Confusion& row) { return at(row).poor / row.total(); })
          .number("nonPoorAtScore",
                  [&](const Confusion& row) { return at(row).non_poor / row.total(); })
          .build();
  add_criteria(table, rows);
  return Reply()
      .number("auc", targeting::area_under_curve(tallies))
      .number("bestCutoff", cutoff(*std::ranges::max_element(rows, {}, benefit)))
      .add(std::move(table));
}

}  // namespace povcast::scorecard
