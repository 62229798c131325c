#pragma once

namespace povcast {

double normal_cdf(double x);

/// The inverse of normal_cdf, for 0 < p < 1.
double probit(double p);

}  // namespace povcast
