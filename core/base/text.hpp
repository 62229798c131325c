#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

namespace povcast {

std::string join(std::initializer_list<std::string_view> parts);

/// "a, b or c".
std::string either_of(std::span<const std::string_view> choices);

/// A number as it should appear in a message.
std::string number_text(double value);

/// A user's text in quotation marks, cut short if it would swamp a message.
std::string in_quotes(std::string_view text);

/// The fewest insertions, deletions, substitutions and swaps that turn one text into the other.
size_t edit_distance(std::string_view from, std::string_view to);

}  // namespace povcast
