#include "food/inverse_transform.hpp"
#include "food/paths.hpp"
#include "food/regression.hpp"

namespace povcast::food {
namespace {

using Eigen::ArrayXf;
using Eigen::Index;
using States = std::array<ArrayXf, 2>;

class VarPaths {
 public:
  VarPaths(const Var& var, const Country& country, int step_months, Errors errors, Index pairs,
           Draws& draws)
      : draws_(draws),
        country_(country),
        step_months_(step_months),
        errors_(errors),
        pairs_(pairs),
        error_root_(lower_root(var.errors).cast<float>()) {
    const Eigen::MatrixXf term_root = lower_root(var.uncertainty).cast<float>();
    const std::array<States, 3> noise{draw_errors(), draw_errors(), draw_errors()};
    const Pair start = to_states(country.start().shares);
    for (const int state : {0, 1}) {
      next_[state].setConstant(2 * pairs, static_cast<float>(start[state]));
      for (int term = 0; term < 3; ++term) {
        ArrayXf& coefficient = coefficients_[term][state];
        coefficient.setConstant(2 * pairs, static_cast<float>(var.coefficients(term, state)));
        for (int i = 0; i <= term; ++i) coefficient += term_root(term, i) * noise[i][state];
      }
    }
  }

  void operator()(Angles& angles) {
    const int into_step = ahead_ % step_months_;
    if (into_step == 0) step();
    ++ahead_;
    const float part = static_cast<float>(into_step + 1) / static_cast<float>(step_months_);
    const auto shares = shares_of_states<ArrayXf>(last_[0] + part * (next_[0] - last_[0]),
                                                  last_[1] + part * (next_[1] - last_[1]));
    angles[0] = (shares[1] + shares[kCrisis]).min(1).sqrt().asin();
    angles[1] = shares[kCrisis].sqrt().asin();
    angles[kSamePeople] = angles[1];
  }

 private:
  States draw_errors() {
    States normals;
    for (ArrayXf& values : normals) {
      values.resize(2 * pairs_);
      draws_.fill_normal(span_of(values.head(pairs_)));
      values.tail(pairs_) = -values.head(pairs_);
    }
    return {error_root_(0, 0) * normals[0],
            error_root_(1, 0) * normals[0] + error_root_(1, 1) * normals[1]};
  }

  void step() {
    // An explosive draw of the coefficients would otherwise overflow.
    constexpr float kFarthest = 50;
    ArrayXf volatility = ArrayXf::Ones(2 * pairs_);
    if (errors_ == Errors::kFat) {
      draws_.fill_volatility(kFatFreedom, span_of(volatility.head(pairs_)));
      volatility.tail(pairs_) = volatility.head(pairs_);
    }
    const States errors = draw_errors();
    const Month month = country_.start().month + ahead_ + step_months_;
    const Pair& push = country_.normal_push[month % kMonthsInYear];
    last_ = next_;
    for (const int state : {0, 1}) {
      next_[state] =
          (coefficients_[0][state] * last_[0] + coefficients_[1][state] * last_[1] +
           coefficients_[2][state] + static_cast<float>(push[state]) + volatility * errors[state])
              .max(-kFarthest)
              .min(kFarthest);
    }
  }

  Draws& draws_;
  const Country& country_;
  int step_months_;
  Errors errors_;
  Index pairs_;
  Eigen::MatrixXf error_root_;
  std::array<States, 3> coefficients_;
  States last_;
  States next_;
  int ahead_ = 0;
};

}  // namespace

Paths var_paths(const Var& var, const Country& country, int step_months, Errors errors, Index pairs,
                Draws& draws) {
  return VarPaths(var, country, step_months, errors, pairs, draws);
}

}  // namespace povcast::food
