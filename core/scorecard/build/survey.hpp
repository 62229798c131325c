#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "base/table.hpp"

namespace povcast::scorecard {

/// Positions of households in a survey.
using Rows = std::vector<size_t>;

/// A column that might become a question.
struct Indicator {
  static constexpr int kBlank = -1;

  std::string name;
  /// The distinct answers: numbers in rising order, or else texts.
  std::vector<double> numbers{};
  std::vector<std::string> texts{};
  /// Each household's position among those answers.
  std::vector<int> codes{};

  bool is_number() const { return texts.empty(); }
  size_t distinct() const { return numbers.size() + texts.size(); }
};

Indicator indicator_from(const Column& column, const Rows& rows);

struct PovertyLine {
  std::string id;
  std::string name;
  /// Each household's line, in the units of its welfare.
  std::vector<double> amounts{};
  /// 1 where its welfare is strictly below that, and otherwise 0.
  std::vector<double> poor{};
};

/// The households that have a welfare, a weight above zero and a value for every line.
struct Survey {
  std::vector<double> welfare{};
  /// Scaled to a mean of 1.
  std::vector<double> weights{};
  /// Numbered from 0. A household is its own cluster where the survey names none.
  std::vector<size_t> clusters{};
  size_t cluster_count = 0;
  /// Questions are chosen for the first.
  std::vector<PovertyLine> lines{};
  std::vector<Indicator> indicators{};

  Rows all_rows() const;
  /// The log of the first line over welfare, limited so that a zero income steers no fit.
  std::vector<double> log_shortfalls(const Rows& rows) const;
  /// The households in random folds that split no cluster.
  std::vector<Rows> folds(size_t count, uint32_t seed) const;
};

/// The households of every fold but one.
Rows rows_outside(std::span<const Rows> folds, size_t fold);

std::vector<double> values_at(std::span<const double> values, const Rows& rows);

}  // namespace povcast::scorecard
