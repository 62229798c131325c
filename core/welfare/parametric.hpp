#pragma once

#include "welfare/curve.hpp"

namespace povcast {

/// Equation 4 of Mahler, Castañeda and Newhouse (2021): the rate if welfare is log-normal.
double log_normal_rate(double mean, double gini, double line);

/// Their equation 5: the rate if welfare is log-logistic.
double log_logistic_rate(double mean, double gini, double line);

/// The log-logistic curve with a median of 1: ln y = gini * ln(p / (1 - p)).
Curve log_logistic_curve(double gini);

}  // namespace povcast
