#pragma once

#include <span>
#include <vector>

#include "scorecard/card.hpp"
#include "scorecard/sampling.hpp"
#include "targeting/roc.hpp"

namespace povcast::scorecard {

/// A household with a score and a weight. Its other fields may be missing.
struct Household {
  int score;
  double weight = 1;
  double size = kMissing;
  /// The position of its group, or in a panel its identity.
  double key = kMissing;
  /// 1 if it is truly poor, and 0 if not.
  double poor = kMissing;
};

using Households = std::span<const Household>;

/// Means over a group. Likelihoods are averaged, never scores.
struct GroupMeans {
  Mean households;
  /// Over those whose size is known.
  Mean people;
  /// Over those whose true status is known.
  Mean truth;

  void add(const Household& household, const Line& line);
};

GroupMeans means_of(Households households, const Line& line);

/// The means for each key, and lastly for households that have none.
std::vector<GroupMeans> means_by_key(Households households, const Line& line, size_t keys);

/// The poor and the rest at each score from 0 to `highest`: true counts where any household has a
/// true status, leaving out those that have none, and otherwise expected counts.
std::vector<targeting::Tally> tally_by_score(Households households, const Line& line, int highest);

struct Change {
  Mean before;
  Mean after;
  Interval change{};
};

/// The card's bias cancels in a change, so none is taken off.
Change independent_change(Households before, Households after, const Line& line, double z);

/// Pairs households by key, weights them as in the first round, and leaves out the unpaired.
Change panel_change(Households before, Households after, const Line& line, double z);

}  // namespace povcast::scorecard
