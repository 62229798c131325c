#include "nowcast/people.hpp"

#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"

namespace povcast {
namespace {

constexpr double kHighestGini = 0.9;

[[noreturn]] void refuse_gini(double gini, std::string_view economy) {
  throw InputError(
      "giniChange",
      join({economy, " would need a Gini of ", number_text(std::round(gini * 100) / 100),
            ", which its distribution cannot take. Choose a smaller change in the "
            "Gini, an earlier year or another incidence curve."}));
}

std::vector<Point> moved(std::vector<Point> points, Incidence incidence, double mean, double gini,
                         std::string_view economy) {
  auto result = redistributed(std::move(points), incidence, mean, gini);
  if (!result) refuse_gini(gini, economy);
  return *std::move(result);
}

}  // namespace

std::vector<Point> shaped_points(Shape shape, double mean, double gini, std::string_view economy) {
  std::vector<Point> points = parametric_points(shape, gini);
  const double scale = mean / moments(points).mean;
  for (Point& point : points) point.welfare *= scale;
  return moved(std::move(points), Incidence::kConvex, mean, gini, economy);
}

void People::grow(double ratio) {
  if (ratio == 1) return;
  components_ = std::vector(distribution_.begin(), distribution_.end());
  for (Component& component : components_) component.scale *= ratio;
  distribution_ = components_;
}

void People::reshape(const Assumptions& assumptions, int years, std::string_view economy) {
  const double gini_change = assumptions.gini_change.value_or(0);
  if (gini_change == 0 && !assumptions.shape) return;
  std::vector<Point> points = pooled_points(distribution_);
  const Moments now = moments(points);
  const double gini = now.gini * std::pow(1 + gini_change, years);
  if (gini > kHighestGini) refuse_gini(gini, economy);
  points = assumptions.shape
               ? shaped_points(*assumptions.shape, now.mean, gini, economy)
               : moved(std::move(points), assumptions.incidence.value_or(Incidence::kConvex),
                       now.mean, gini, economy);
  std::vector<Group> groups;
  groups.push_back({Curve(points), 1});
  become(std::move(groups));
}

double People::receive(const Transfer& transfer) {
  Payout payout = pay(pooled_points(distribution_), transfer);
  become(std::move(payout.groups));
  return payout.recipients;
}

void People::become(std::vector<Group> groups) {
  groups_ = std::move(groups);
  components_.clear();
  for (const Group& group : groups_) components_.push_back({&group.curve, group.weight});
  distribution_ = components_;
}

}  // namespace povcast
