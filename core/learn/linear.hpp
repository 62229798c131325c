#pragma once

#include "learn/encoding.hpp"
#include "learn/learner.hpp"

namespace povcast::learn {

struct LinearModel final : Model {
  LinearModel(Encoding encoded, Vector fitted, bool is_binary)
      : encoding(std::move(encoded)), coefficients(std::move(fitted)), is_logit(is_binary) {}

  Vector predict(const Cases& cases) const override;
  /// The coefficient of each of the encoding's terms, in the units of the columns as given.
  Vector natural_coefficients() const;

  Encoding encoding;
  Vector coefficients;
  bool is_logit;
};

/// OLS or logit on the terms that are `allowed`. A term that earlier ones add up to gets 0. Under
/// perfect separation the logit stops at large, finite coefficients.
Vector regress(const MixedDesign& design, const Dataset& data, std::vector<bool> allowed);

LinearModel fit_linear(const Dataset& data);

}  // namespace povcast::learn
