#include "lab/models.hpp"

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "base/text.hpp"

namespace povcast::lab {

StudyModel study_model(std::string_view code, uint32_t seed) {
  // Two for each learner, in the order of Learner.
  constexpr std::array<std::string_view, 16> kCodes{"wcn", "pct", "lcn", "lct", "ocn", "oct",
                                                    "ecn", "ect", "rcn", "rct", "ccn", "cct",
                                                    "bcn", "bct", "ncn", "nct"};
  const auto position = std::ranges::find(kCodes, code) - kCodes.begin();
  if (position == std::ssize(kCodes)) {
    throw InputError(
        "models", join({"There is no model ", in_quotes(code), ". Use ", either_of(kCodes), "."}));
  }
  const auto learner = static_cast<learn::Learner>(position / 2);
  return {{.learner = learner,
           .seed = seed,
           .mixing = 0,
           .trees = 100,
           .leaf = learner == learn::Learner::kForest ? 1 : 0,
           .batch = 50,
           .epochs = 10},
          position % 2 == 1};
}

}  // namespace povcast::lab
