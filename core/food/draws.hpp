#pragma once

#include <cstdint>
#include <memory>
#include <span>

namespace povcast::food {

/// The degrees of freedom of fat-tailed errors.
inline constexpr double kFatFreedom = 5;

/// One stream of random numbers. The same seed and stream give the same numbers everywhere.
class Draws {
 public:
  Draws(uint32_t seed, uint32_t stream);
  ~Draws();

  void fill_normal(std::span<float> values);
  /// Factors that give normal draws the tails of Student's t, and leave their variance alone.
  void fill_volatility(double freedom, std::span<float> values);
  /// A whole number from 0 to `count` - 1.
  int pick(int count);

 private:
  struct Engine;
  std::unique_ptr<Engine> engine_;
};

}  // namespace povcast::food
