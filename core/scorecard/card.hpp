#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/missing.hpp"

namespace povcast::scorecard {

/// A look-up must reach this score, if the card can. Higher scores take its last row.
inline constexpr int kTopScore = 100;

struct Answer {
  std::string key;
  std::string text;
  /// One figure for all lines, or one for each.
  std::vector<int> points{};
  /// A survey's own answers that were merged into this one.
  std::vector<std::string> values{};
  /// A band of numbers holds `from` and stops short of `below`. Either end may be open.
  double from = kMissing;
  double below = kMissing;

  int points_at(size_t line) const { return points[points.size() == 1 ? 0 : line]; }
};

struct Question {
  std::string key;
  std::string text;
  std::vector<Answer> answers{};
};

/// The likelihood of poverty for a range of scores, which includes both ends.
struct LookupRow {
  int from;
  int to;
  double likelihood;
};

/// How a card's estimates of a group's rate did in validation.
struct Precision {
  /// The estimate less the truth.
  double bias = 0;
  /// The variance of an estimate, over that of measuring poverty directly. 1 if it is not known.
  double variance_factor = 1;
  /// The standard error that the card's own survey leaves, however many are scored.
  double card_error = 0;
};

struct Line {
  std::string id;
  std::string name;
  /// In order of score, from 0 and without gaps.
  std::vector<LookupRow> lookup{};
  Precision precision{};

  double likelihood(int score) const;
};

struct Card {
  std::vector<Question> questions{};
  std::vector<Line> lines{};

  int highest_score(size_t line) const;
  /// Throws InputError, listing the lines, if none has this id or name.
  size_t line_called(std::string_view id) const;
  /// `answers` has a position for each question. The score is missing if any of them is.
  double score(std::span<const double> answers, size_t line) const;
};

}  // namespace povcast::scorecard
