#include "api/food/options.hpp"

#include <limits>

#include "base/checks.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace povcast::food {
namespace {

int whole_or(Fields& fields, std::string_view key, int fallback, int low, int high) {
  return fields.has(key) ? fields.whole(key, low, high) : fallback;
}

double read_strength(Fields& fields) {
  if (!fields.has("prior")) return 0;
  const auto given = fields.list("prior");
  if (given.size() != 1 || !given.front().is_string()) {
    return check_between("prior", fields.number("prior"), 0, 1);
  }
  constexpr std::array<std::string_view, 3> kNames{"none", "weak", "strong"};
  constexpr std::array kStrengths{0.0, ExpertPrior::kWeak, ExpertPrior::kStrong};
  return kStrengths[fields.choice<size_t>("prior", kNames)];
}

Shock read_shock(Fields& fields, int months) {
  Shock shock{fields.choice<Driver>("driver", kDriverNames), 0};
  shock.size = check_shock_size(shock.driver, fields.number("size"));
  shock.start = whole_or(fields, "start", shock.start, 1, months);
  shock.length = whole_or(fields, "length", shock.length, 1, kMostMonths);
  fields.reject_unknown();
  return shock;
}

void refuse_if(bool is_given, const char* option, std::string_view models) {
  if (!is_given) return;
  throw InputError(option, join({"The ", option, " applies only to ", models, "."}));
}

}  // namespace

void read_method(Fields& fields, Options& options) {
  if (fields.has("model")) options.method = fields.choice<Method>("model", kMethodNames);
  options.prior.strength = read_strength(fields);
  options.prior.persistence = check_between("persistence", fields.number("persistence", 1), 0, 1);
  refuse_if(options.method == Method::kDefault && options.prior.strength > 0, "prior",
            "the paper's models. Choose the model paper or country");
  refuse_if(options.prior.strength == 0 && options.prior.persistence != 1, "persistence",
            "a prior. Give one, such as weak");
}

Options read_options(Fields& fields) {
  constexpr int kFewestDraws = 100;
  constexpr int kMostDraws = 1'000'000;
  constexpr size_t kMostShocks = 12;
  Options options;
  read_method(fields, options);
  options.months = whole_or(fields, "months", options.months, 1, kMostMonths);
  options.draws = whole_or(fields, "draws", options.draws, kFewestDraws, kMostDraws);
  options.seed = whole_or(fields, "seed", 1, 0, std::numeric_limits<int>::max());
  if (fields.has("errors")) options.errors = fields.choice<Errors>("errors", kErrorsNames);
  if (fields.has("coverage")) {
    options.coverage = fields.choice<Coverage>("coverage", kCoverageNames);
  }
  options.use_projection = fields.flag("projection");
  if (options.method != Method::kDefault) {
    refuse_if(options.use_projection, "projection", "the default model");
    refuse_if(fields.has("coverage"), "coverage", "the default model");
  }
  if (fields.list("shocks").size() > kMostShocks) {
    throw InputError("shocks", join({"Give at most ", std::to_string(kMostShocks), " shocks."}));
  }
  for (Fields& shock : fields.objects("shocks")) {
    options.shocks.push_back(read_shock(shock, options.months));
  }
  return options;
}

}  // namespace povcast::food
