#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include "base/json.hpp"

namespace povcast {

inline std::string read_text(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

/// A file of the newest release in public/data. Tests run from the root of the checkout.
inline std::string shipped_file(const std::string& name) {
  const std::filesystem::path data = "public/data";
  const json::value list = parse_json(read_text(data / "releases.json"), "releases");
  return read_text(data / Fields(list, "releases").texts("releases").back() / name);
}

}  // namespace povcast
