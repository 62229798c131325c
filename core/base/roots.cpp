#include "base/roots.hpp"

#include <boost/math/tools/toms748_solve.hpp>
#include <cmath>
#include <cstdint>

#include "base/math_policy.hpp"

namespace povcast {

double find_crossing(const std::function<double(double)>& rising, double low, double high) {
  const double at_low = rising(low);
  if (at_low >= 0) return low;
  const double at_high = rising(high);
  if (at_high <= 0) return high;
  const double tolerance = 1e-12 * (std::abs(low) + std::abs(high));
  std::uintmax_t most_steps = 200;
  return boost::math::tools::toms748_solve(
             std::cref(rising), low, high, at_low, at_high,
             [=](double from, double to) { return to - from <= tolerance; }, most_steps,
             MathPolicy())
      .second;
}

}  // namespace povcast
