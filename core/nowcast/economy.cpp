#include "nowcast/economy.hpp"

#include <algorithm>

namespace povcast {

Level Economy::representative_level() const {
  const bool has_national = std::ranges::contains(surveys, Level::kNational, &Survey::level);
  return has_national ? Level::kNational : Level::kUrban;
}

}  // namespace povcast
