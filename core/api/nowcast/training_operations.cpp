#include <array>

#include "api/nowcast/operations.hpp"
#include "nowcast/release_format.hpp"
#include "nowcast/train/train.hpp"

namespace povcast {
namespace {

Reply answer_train(Request& request) {
  const Release release = train(request.tables, std::string(request.options.text("surveysDate")),
                                std::string(request.options.text("forecastsDate")));
  size_t surveys = 0;
  for (const Economy& economy : release.economies) surveys += economy.surveys.size();
  json::array files;
  for (const ReleaseFile& file : write_release(release)) {
    files.push_back(json::object{{"path", file.path}, {"text", file.text}});
  }
  return {{{"release", release.name},
           {"economies", release.economies.size()},
           {"surveys", surveys},
           {"files", files}}};
}

}  // namespace

std::span<const Operation> training_operations() {
  static constexpr std::array kOperations{Operation{"train", answer_train}};
  return kOperations;
}

}  // namespace povcast
