#include <gmock/gmock.h>

#include "base/checks.hpp"
#include "base/json.hpp"
#include "base/least_squares.hpp"
#include "base/missing.hpp"
#include "base/normal.hpp"
#include "base/roots.hpp"
#include "base/statistics.hpp"
#include "base/table.hpp"
#include "base/text.hpp"
#include "input_error.hpp"

namespace povcast {
namespace {

using testing::HasSubstr;

TEST(Checks, NameTheFieldTheValueAndTheLimits) {
  EXPECT_EQ(check_between("line", 3, 1, 5), 3);
  EXPECT_THAT(refusal_of([] { check_between("line", 7, 1, 5); }),
              HasSubstr("line cannot be 7. Give a number from 1 to 5"));
  EXPECT_THAT(refusal_of([] { check_rate("growth", 2, -0.5, 0.5); }), HasSubstr("200%"));
  EXPECT_THAT(refusal_of([] { check_whole("year", 2020.5, 1981, 2050); }), HasSubstr("whole"));
  EXPECT_THROW(check_between("line", kMissing, 1, 5), InputError);
}

TEST(Fields, RefuseWrongTypesAndUnreadFields) {
  const json::value value =
      parse_json(R"({"line": "three", "yaer": 2020, "all": null})", "request");
  Fields fields(value, "request");
  EXPECT_THAT(refusal_of([&] { fields.number("line"); }), HasSubstr("line"));
  EXPECT_FALSE(fields.has("all"));
  EXPECT_THAT(refusal_of([&] { fields.reject_unknown(); }), HasSubstr("yaer"));
}

TEST(Json, RefusesDeepNesting) {
  EXPECT_THROW(parse_json(std::string(100, '[') + std::string(100, ']'), "request"), InputError);
}

TEST(Normal, MatchesThePrintedTables) {
  EXPECT_NEAR(probit(0.975), 1.959964, 1e-6);
  EXPECT_NEAR(normal_cdf(1), 0.8413447, 1e-7);
}

TEST(Roots, FindTheCrossingOrTheNearerEnd) {
  const auto square_less_two = [](double x) { return x * x - 2; };
  EXPECT_NEAR(find_crossing(square_less_two, 0, 2), std::sqrt(2), 1e-11);
  EXPECT_EQ(find_crossing(square_less_two, 0, 1), 1);
  EXPECT_EQ(find_crossing(square_less_two, 3, 4), 3);
}

TEST(LeastSquares, SolvesRosenbrocksValley) {
  const auto residuals = [](std::span<const double> x) {
    return std::vector{10 * (x[1] - x[0] * x[0]), 1 - x[0]};
  };
  EXPECT_THAT(least_squares(residuals, std::vector{-1.2, 1.0}),
              testing::Each(testing::DoubleNear(1, 1e-4)));
}

TEST(Statistics, SkipMissingValuesAndHonourWeights) {
  EXPECT_EQ(median_of_known({4, kMissing, 1, 2, 9}), 3);
  EXPECT_FALSE(is_known(median_of_known({kMissing})));
  EXPECT_EQ(weighted_quantile({{5, 1}, {1, 8}, {3, 1}}, 0.85), 3);
}

TEST(Table, CodesTextOnceAndNamesAMissingColumn) {
  const std::vector<std::string_view> names{"a", "b", "", "a"};
  const Table table = TableBuilder("people", names).text("name", std::identity()).build();
  EXPECT_THAT(table["name"].levels, testing::ElementsAre("a", "b"));
  EXPECT_EQ(table["name"].text(2), "");
  EXPECT_EQ(table["name"].text(3), "a");
  EXPECT_THAT(refusal_of([&] { table["age"]; }), HasSubstr("age"));
}

TEST(Text, CountsASwapAsOneEdit) {
  EXPECT_EQ(edit_distance("kitten", "sitting"), 3);
  EXPECT_EQ(edit_distance("nigeria", "nigeira"), 1);
}

TEST(Text, CutsALongQuotationBetweenCharacters) {
  EXPECT_EQ(in_quotes(std::string(59, 'a') + "éé"), '"' + std::string(59, 'a') + "...\"");
}

}  // namespace
}  // namespace povcast
