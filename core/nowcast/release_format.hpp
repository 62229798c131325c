#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "nowcast/release.hpp"

namespace povcast {

/// A release is JSON files of small whole numbers, which compress well: see docs/releases.md.
inline constexpr int kReleaseFormat = 1;

/// How many stored units make 1.
struct Units {
  static constexpr double kGrowth = 1e4;
  static constexpr double kLogPopulation = 1e5;
  static constexpr double kShare = 1e5;
  static constexpr double kLogWelfare = 2e3;
  static constexpr double kPinProbit = 65536;
  static constexpr double kPinWelfare = 1e4;
  static constexpr double kTime = 100;
  static constexpr double kFraction = 1e6;
};

/// Throws InputError if the text is damaged or of another format.
Release read_index(std::string_view text);

/// Adds one part's past surveys and local money.
void read_part(std::string_view text, Release& release);

struct ReleaseFile {
  std::string path;
  std::string text;
};

/// The index, and then each part.
std::vector<ReleaseFile> write_release(const Release& release);

}  // namespace povcast
