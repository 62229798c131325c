#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace povcast::scorecard {

/// Lowers the letters A to Z, and leaves other scripts alone.
std::string lower_case(std::string_view text);

/// The lower-case words of a column's name: "meta-instanceID2" has meta, instance and id.
std::vector<std::string> words_of(std::string_view name);

/// A column's name as a heading: "head_age" gives "Head age".
std::string as_heading(std::string_view name);

}  // namespace povcast::scorecard
