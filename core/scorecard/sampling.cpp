#include "scorecard/sampling.hpp"

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"

namespace povcast::scorecard {

double z_for(double confidence) {
  if (confidence == 0.90) return 1.64;
  if (confidence == 0.95) return 1.96;
  if (confidence == 0.99) return 2.58;
  throw InputError("confidence", join({"The confidence cannot be ", number_text(100 * confidence),
                                       "%. Give 90%, 95% or 99%."}));
}

void Mean::add(double value, double weight) {
  sum_ += weight * value;
  weight_ += weight;
  squared_weights_ += weight * weight;
  ++count_;
}

double rate_error(double rate, double size, double variance_factor) {
  return std::sqrt(variance_factor * std::max(0.0, rate * (1 - rate)) / size);
}

double panel_error(double leaving, double entering, double size, double variance_factor) {
  const double variance =
      leaving * (1 - leaving) + entering * (1 - entering) + 2 * leaving * entering;
  return std::sqrt(variance_factor * variance / size);
}

Interval group_rate(const Mean& likelihood, const Precision& precision, double z,
                    double population) {
  if (likelihood.weight() <= 0) return {};
  if (population < likelihood.count()) {
    throw InputError("population",
                     join({"The population cannot be ", number_text(population), ", since ",
                           number_text(likelihood.count()), " households were scored."}));
  }
  const double unsampled = 1 - (likelihood.count() - 1) / (population - 1);
  // A small group in which nobody looks poor does not show that nobody is.
  const double size = likelihood.effective_size();
  const double edge = 0.5 / (size + 1);
  const double sampling =
      rate_error(std::clamp(likelihood.value(), edge, 1 - edge), size, precision.variance_factor);
  const double error = std::hypot(sampling * std::sqrt(unsampled), precision.card_error);
  const double rate = likelihood.value() - precision.bias;
  const auto as_share = [](double value) { return std::clamp(value, 0.0, 1.0); };
  return {as_share(rate), error, as_share(rate - z * error), as_share(rate + z * error)};
}

double sample_size(double unit_error, double margin, double z, double population) {
  const double unlimited = std::pow(z * unit_error / margin, 2);
  // The allowance stops rounding error from adding a household to a whole number.
  return std::ceil(unlimited / (1 + (unlimited - 1) / population) - 1e-9);
}

}  // namespace povcast::scorecard
