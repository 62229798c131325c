#pragma once

#include <Eigen/Core>
#include <array>

#include "food/shares.hpp"

namespace povcast::food {

/// from_states for many draws at once.
template <typename Array>
std::array<Array, 3> shares_of_states(const Array& low_states, const Array& high_states) {
  constexpr auto kMargin = static_cast<Array::Scalar>(kStateMargin);
  const auto logistic = [&](const Array& states) -> Array {
    return (1 + 2 * kMargin) / (1 + (-states).exp()) - kMargin;
  };
  const Array high = logistic(high_states);
  const Array first_root = (high - 1) / 2 + logistic(low_states);
  std::array<Array, 3> shares{first_root, high - first_root, 1 - high};
  for (Array& share : shares) share = share.max(0).square();
  const Array sum = shares[0] + shares[1] + shares[2];
  for (Array& share : shares) share /= sum;
  return shares;
}

}  // namespace povcast::food
