#include "base/error.hpp"
#include "food/paths.hpp"
#include "food/regression.hpp"

namespace povcast::food {
namespace {

using Eigen::Index;

class ProcessPaths {
 public:
  ProcessPaths(const Outlook& outlook, const Outlook& same_people, Errors errors, Index pairs,
               Draws& draws)
      : draws_(draws),
        mean_(outlook.mean.cast<float>()),
        same_mean_(same_people.mean.col(1).cast<float>()),
        same_scale_((same_people.between_months.diagonal().array() /
                     outlook.between_months.diagonal().array())
                        .sqrt()
                        .cast<float>()),
        month_weights_(lower_root(outlook.between_months).transpose().cast<float>()),
        angle_root_(lower_root(outlook.between_angles).cast<float>()),
        volatility_(pairs),
        normals_(2 * pairs, mean_.rows()) {
    if (!mean_.allFinite() || !month_weights_.allFinite() || !angle_root_.allFinite()) {
      throw InputError("data", "The food model's figures are damaged. Train the data again.");
    }
    const double freedom = errors == Errors::kFat ? kFatFreedom : outlook.freedom;
    draws.fill_volatility(freedom, span_of(volatility_));
  }

  void operator()(Angles& angles) {
    const Index pairs = volatility_.size();
    draws_.fill_normal(span_of(normals_.col(month_)));
    noise_.noalias() = normals_.leftCols(month_ + 1) * month_weights_.col(month_).head(month_ + 1);
    for (const int i : {0, 1}) {
      Eigen::ArrayXf& angle = angles[i];
      angle.resize(2 * pairs);
      angle.tail(pairs) = volatility_ * (angle_root_(i, 0) * noise_.head(pairs).array() +
                                         angle_root_(i, 1) * noise_.tail(pairs).array());
      angle.head(pairs) = mean_(month_, i) + angle.tail(pairs);
      angle.tail(pairs) = mean_(month_, i) - angle.tail(pairs);
    }
    angles[kSamePeople] = same_mean_[month_] + same_scale_[month_] * (angles[1] - mean_(month_, 1));
    ++month_;
  }

 private:
  Draws& draws_;
  Eigen::MatrixXf mean_;
  Eigen::ArrayXf same_mean_;
  Eigen::ArrayXf same_scale_;
  Eigen::MatrixXf month_weights_;
  Eigen::MatrixXf angle_root_;
  Eigen::ArrayXf volatility_;
  /// A column for each month, holding the draws of one angle above those of the other.
  Eigen::MatrixXf normals_;
  Eigen::VectorXf noise_;
  Index month_ = 0;
};

}  // namespace

Paths process_paths(const Outlook& outlook, const Outlook& same_people, Errors errors, Index pairs,
                    Draws& draws) {
  return ProcessPaths(outlook, same_people, errors, pairs, draws);
}

}  // namespace povcast::food
