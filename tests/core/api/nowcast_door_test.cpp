#include <gmock/gmock.h>

#include "api/nowcast/operations.hpp"
#include "nowcast/shipped_release.hpp"
#include "welfare/samples.hpp"

namespace povcast {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string ask(std::string_view operation, const json::value& options) {
  return call(nowcast_operations(),
              json_text(json::object{{"operation", operation}, {"options", options}}))
      .json;
}

std::string ask(std::string_view operation, const char* options) {
  return ask(operation, parse_json(options, "options"));
}

std::string open(const std::string& index) {
  return ask("open", json::object{{"text", index}, {"thisYear", 2027}});
}

class NowcastDoor : public testing::Test {
 protected:
  void SetUp() override { ASSERT_THAT(open(shipped_file("index.json")), Not(HasSubstr("error"))); }
};

TEST_F(NowcastDoor, NamesAnUnknownOperationOrOption) {
  EXPECT_THAT(ask("forecast", "{}"), HasSubstr("forecast"));
  EXPECT_THAT(ask("nowcast", R"({"lien": 3})"), HasSubstr(R"("field":"lien")"));
}

TEST_F(NowcastDoor, AsksForThePastOnlyWhenItIsNeeded) {
  const char* past = R"({"places": "NGA", "year": 1990})";
  EXPECT_THAT(ask("nowcast", past), HasSubstr(R"("parts":["N"])"));
  ask("addPart", json::object{{"text", shipped_file("past/N.json")}});
  EXPECT_THAT(ask("nowcast", past), HasSubstr("Nigeria"));
}

TEST_F(NowcastDoor, AnswersOrRefusesAnyMixOfOptions) {
  const json::value choices = parse_json(R"({
    "line": [0.01, 3, 10000, -1], "year": [2025, 2031, 2050, 1e99], "from": [2025, 2050, "soon"],
    "growth": [-0.5, 0, 0.5], "shock": [-0.8, 0.8], "recoveryYears": [1, 30], "passThrough": [0, 2],
    "giniChange": [-0.3, 0.01, 0.3], "curve": ["linear", "convex"],
    "shape": ["log-normal", "log-logistic"], "transfer": [0.001, 10000], "undercoverage": [0.5, 1],
    "leakage": [0, 5], "scope": ["SSF", "CHN", []],
    "distribution": [{"mean": 0.5, "gini": 0.9}, {"mean": 10000, "gini": 0.01}]})",
                                         "choices");
  Dice dice(11);
  const auto pick = [&](size_t count) {
    return static_cast<size_t>(dice.between(0, static_cast<double>(count)));
  };
  for (int trial = 0; trial < 300; ++trial) {
    json::object options;
    for (const auto& [key, values] : choices.as_object()) {
      if (pick(4) == 0) options[key] = values.at(pick(values.as_array().size()));
    }
    if (!options.contains("distribution")) {
      options["place"] = std::array{"CHN", "COD", "NOR", "VEN", "NAC"}[pick(5)];
    }
    const bool is_solving = trial % 2 == 0;
    if (is_solving) {
      options["target"] = std::array{0.0, 0.03, 1.0}[pick(3)];
      options["for"] = std::array{"growth", "gini", "transfer", "year"}[pick(4)];
    }
    ASSERT_THAT(ask(is_solving ? "solve" : "impact", options), Not(HasSubstr(R"("kind":"fault")")))
        << json_text(options);
  }
}

TEST_F(NowcastDoor, RefusesOrSurvivesADamagedPart) {
  const std::string whole = shipped_file("past/Z.json");
  Dice dice(12);
  for (int trial = 0; trial < 200; ++trial) {
    std::string damaged = whole;
    const auto place = static_cast<size_t>(dice.between(0, static_cast<double>(whole.size())));
    damaged.replace(place, trial % 7, std::array{"", "-", "99999999", ","}[trial % 4]);
    ASSERT_THAT(ask("addPart", json::object{{"text", damaged}}) +
                    ask("nowcast", R"({"places": ["ZAF", "ZMB", "ZWE"], "year": [1990, 2015]})"),
                Not(HasSubstr(R"("kind":"fault")")))
        << "at " << place;
  }
}

}  // namespace
}  // namespace povcast
