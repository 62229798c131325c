#include "base/normal.hpp"

#include <boost/math/special_functions/erf.hpp>
#include <cmath>
#include <numbers>

#include "base/math_policy.hpp"

namespace povcast {

double normal_cdf(double x) { return 0.5 * std::erfc(-x / std::numbers::sqrt2); }

double probit(double p) {
  return -std::numbers::sqrt2 * boost::math::erfc_inv(2 * p, MathPolicy());
}

}  // namespace povcast
