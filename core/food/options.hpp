#pragma once

#include <cstdint>
#include <vector>

#include "base/missing.hpp"
#include "food/expert_prior.hpp"
#include "food/shocks.hpp"

namespace povcast::food {

/// Ours, the paper's panel VAR, and the paper's single-country VAR.
enum class Method : uint8_t { kDefault, kPaper, kCountry };
inline constexpr std::array<std::string_view, 3> kMethodNames{"default", "paper", "country"};

enum class Errors : uint8_t { kNormal, kFat };
inline constexpr std::array<std::string_view, 2> kErrorsNames{"normal", "fat"};

/// Whether later rounds analyse the same people as the start, or any that past rounds did.
enum class Coverage : uint8_t { kSame, kChanging };
inline constexpr std::array<std::string_view, 2> kCoverageNames{"same", "changing"};

inline constexpr int kMostMonths = 120;

struct Options {
  Method method = Method::kDefault;
  int months = 12;
  int draws = 10'000;
  uint32_t seed = 1;
  Errors errors = Errors::kNormal;
  std::vector<Shock> shocks{};
  /// Each month reports the chance that more than this share of the start's people is in crisis.
  double threshold = 1;

  /// For the default model only.
  bool use_projection = false;
  Coverage coverage = Coverage::kChanging;
  /// The population to be analysed, where it is known to differ from the start's.
  double population = kMissing;

  /// For the paper's models only.
  ExpertPrior prior{};
};

}  // namespace povcast::food
