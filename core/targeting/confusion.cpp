#include "targeting/confusion.hpp"

#include <cmath>

namespace povcast::targeting {

void Confusion::add(bool is_poor, bool is_predicted_poor, double weight) {
  if (is_poor) {
    (is_predicted_poor ? included : missed) += weight;
  } else {
    (is_predicted_poor ? leaked : excluded) += weight;
  }
}

double Confusion::bpac() const {
  return poverty_accuracy() - std::abs(undercoverage() - leakage());
}

double net_benefit(const Confusion& confusion, const Stakes& stakes) {
  return (stakes.inclusion_benefit * confusion.included -
          stakes.undercoverage_cost * confusion.missed - stakes.leakage_cost * confusion.leaked +
          stakes.exclusion_benefit * confusion.excluded) /
         confusion.total();
}

}  // namespace povcast::targeting
