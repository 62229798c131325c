#include "lab/synthetic.hpp"

#include <algorithm>
#include <cmath>

#include "base/missing.hpp"
#include "base/normal.hpp"
#include "learn/random.hpp"
#include "learn/regression.hpp"

namespace povcast::lab {
namespace {

struct Household {
  double age;
  double size;
  bool is_male;
  bool is_married;
  bool is_skilled;
  bool is_urban;
  bool is_salaried;
  bool is_self_employed;
  bool is_in_industry;
  bool is_in_services;
  bool is_inactive;
  double income;
  double reported;
};

double expected_log_income(const Household& head) {
  const auto when = [](bool is_so, double effect) { return is_so ? effect : 0; };
  return 9.156962 + 0.0165937 * head.age - 0.0001052 * head.age * head.age - 0.1087016 * head.size +
         when(head.is_male, 0.1536354) + when(head.is_married, -0.0538351) +
         when(head.is_skilled, 0.5101445) + when(head.is_urban, 0.2795772) +
         when(head.is_salaried, -0.4529071) + when(head.is_self_employed, -0.3464273) +
         when(head.is_in_industry, -0.0749966) + when(head.is_in_services, 0.0828654) +
         when(head.is_inactive, -0.1971939);
}

Household draw_household(learn::Random random) {
  const auto happens = [&](double chance) { return random.share() < chance; };
  // Mean 0 and variance 1, with a longer right tail than the normal's, and perhaps heavier ones.
  const auto skewed = [&](double skew, double tails = 0) {
    const double z = probit(random.share());
    return (z + skew * (z * z - 1) + tails * z * z * z) /
           std::sqrt(1 + 6 * tails + 15 * tails * tails + 2 * skew * skew);
  };
  Household head{};
  head.is_urban = happens(0.6);
  head.age = std::clamp(std::round(51.64 + 14 * skewed(0.06)), 15.0, 98.0);
  head.is_male = happens(0.82);
  head.is_married = happens(head.is_male ? 0.95 : 0.28);
  head.is_skilled = happens(head.is_urban ? 0.28 : 0.055);
  const double usual_size = 4.45 + (head.is_urban ? 0 : 0.9) + (head.is_married ? 0.4 : 0);
  head.size = std::clamp(std::round(usual_size + 2.38 * skewed(0.15)), 1.0, 24.0);
  head.is_inactive = happens(learn::logistic(-1.85 + 0.075 * (head.age - 52) +
                                             (head.is_male ? 0 : 1.7) + (head.is_urban ? 0.3 : 0)));
  if (!head.is_inactive) {
    const double job = random.share();
    head.is_salaried = job < (head.is_urban ? 0.62 : 0.4);
    head.is_self_employed = !head.is_salaried && job < 0.946;
    const double sector = random.share();
    head.is_in_industry = sector < (head.is_urban ? 0.3 : 0.135);
    head.is_in_services = sector > (head.is_urban ? 0.36 : 0.82);
  }
  head.income = std::round(std::exp(expected_log_income(head) + 0.63 * skewed(0.11, 0.025)));
  const double reluctance =
      -0.2 - 0.25 * head.size + (head.is_skilled ? 1 : 0) + (head.is_urban ? 0.7 : 0);
  head.reported = happens(learn::logistic(reluctance)) ? kMissing : head.income;
  return head;
}

auto yes_or_no(bool Household::* answer) {
  return [answer](const Household& head) { return head.*answer ? "Yes" : "No"; };
}

}  // namespace

Table synthetic_survey(size_t households, uint32_t seed) {
  std::vector<Household> rows;
  rows.reserve(households);
  for (uint32_t i = 0; i < households; ++i) rows.push_back(draw_household({seed, i}));
  return TableBuilder("rows", rows)
      .number("income_per_person", &Household::income)
      .number("reported_income", &Household::reported)
      .number("age", &Household::age)
      .number("age_squared", [](const Household& head) { return head.age * head.age / 100; })
      .number("household_size", &Household::size)
      .text("male", yes_or_no(&Household::is_male))
      .text("married", yes_or_no(&Household::is_married))
      .text("area", [](const Household& head) { return head.is_urban ? "Urban" : "Rural"; })
      .text("skilled", yes_or_no(&Household::is_skilled))
      .text("salaried", yes_or_no(&Household::is_salaried))
      .text("self_employed", yes_or_no(&Household::is_self_employed))
      .text("secondary_sector", yes_or_no(&Household::is_in_industry))
      .text("tertiary_sector", yes_or_no(&Household::is_in_services))
      .text("out_of_labour_force", yes_or_no(&Household::is_inactive))
      .build();
}

}  // namespace povcast::lab
