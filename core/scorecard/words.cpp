#include "scorecard/words.hpp"

#include <algorithm>

namespace povcast::scorecard {
namespace {

bool is_upper(char byte) { return byte >= 'A' && byte <= 'Z'; }
bool is_lower(char byte) { return byte >= 'a' && byte <= 'z'; }
bool is_beyond_ascii(char byte) { return static_cast<unsigned char>(byte) > 127; }
char lowered(char byte) { return is_upper(byte) ? static_cast<char>(byte - 'A' + 'a') : byte; }

}  // namespace

std::string lower_case(std::string_view text) {
  std::string result(text);
  std::ranges::transform(result, result.begin(), lowered);
  return result;
}

std::vector<std::string> words_of(std::string_view name) {
  std::vector<std::string> words(1);
  char previous = ' ';
  for (const char byte : name) {
    const bool is_letter = is_upper(byte) || is_lower(byte) || is_beyond_ascii(byte);
    if (!is_letter || (is_lower(previous) && is_upper(byte))) words.emplace_back();
    if (is_letter) words.back() += lowered(byte);
    previous = byte;
  }
  std::erase(words, "");
  return words;
}

std::string as_heading(std::string_view name) {
  std::string heading(name);
  std::ranges::replace(heading, '_', ' ');
  if (is_lower(heading[0])) heading[0] = static_cast<char>(heading[0] - 'a' + 'A');
  return heading;
}

}  // namespace povcast::scorecard
