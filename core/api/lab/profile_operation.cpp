#include <cmath>

#include "api/lab/operations.hpp"
#include "api/lab/requests.hpp"
#include "lab/profile.hpp"
#include "learn/encoding.hpp"

namespace povcast::lab {
namespace {

struct GroupProfile : Profile {
  std::string_view name;
};

Table profile_table(const std::vector<GroupProfile>& groups) {
  TableBuilder table("rows", groups);
  table.text("group", &GroupProfile::name)
      .number("households", [](const Profile& row) { return static_cast<double>(row.households); })
      .number("population", &Profile::population);
  const auto add = [&](const char* name, const char* error_name, Estimate Profile::* measure) {
    table.number(name, [&](const Profile& row) { return (row.*measure).value; })
        .number(error_name, [&](const Profile& row) { return std::sqrt((row.*measure).variance); });
  };
  add("rate", "rateError", &Profile::rate);
  table.number("low", [](const Profile& row) { return rate_range(row.rate).low; })
      .number("high", [](const Profile& row) { return rate_range(row.rate).high; });
  add("gap", "gapError", &Profile::gap);
  add("severity", "severityError", &Profile::severity);
  add("mean", "meanError", &Profile::mean);
  add("gini", "giniError", &Profile::gini);
  return table.build();
}

/// Welfare in multiples of each household's line, which holds the poverty rate in any currency.
json::object relative_distribution(Survey survey, Values lines) {
  for (size_t row = 0; row < survey.size(); ++row) survey.welfare[row] /= lines[row];
  SampleDesign design(survey);
  const Profile profile =
      profile_of(survey, Vector(survey.size(), 1), learn::first_rows(survey.size()), design);
  constexpr size_t kStepsInTenth = kLorenzSteps / 10;
  json::array deciles;
  for (size_t step = 0; step < kLorenzSteps; step += kStepsInTenth) {
    deciles.emplace_back(known_or(profile.lorenz[step + kStepsInTenth] - profile.lorenz[step], 0));
  }
  return {{"mean", profile.mean.value}, {"deciles", std::move(deciles)}};
}

}  // namespace

Reply answer_profile(Request& request) {
  const Table& households = table_named(request.tables, "households");
  const Survey survey = answered_in(read_survey(request), 1);
  const Line line = read_lines(request, survey, survey).front();
  SampleDesign design(survey);
  std::vector<GroupProfile> groups{
      {profile_of(survey, line.amounts, learn::first_rows(survey.size()), design), "All"}};
  if (const Column* by = optional_column(households, "by")) {
    std::vector<Rows> members(by->levels.size() + 1);
    for (uint32_t i = 0; i < survey.size(); ++i) {
      members[learn::slot_of((*by)[survey.cases.rows[i]])].push_back(i);
    }
    for (size_t slot = 0; slot < members.size(); ++slot) {
      if (members[slot].empty()) continue;
      groups.push_back({profile_of(survey, line.amounts, std::move(members[slot]), design),
                        slot == 0 ? std::string_view("(blank)") : by->levels[slot - 1]});
    }
  }
  Table lorenz{"lorenz", {{"share"}}};
  for (const Profile& group : groups) {
    Vector& cells = lorenz.columns.front().cells;
    cells.insert(cells.end(), group.lorenz.begin(), group.lorenz.end());
  }
  return Reply{{{"dropped", households.rows() - survey.size()},
                {"relative", relative_distribution(survey, line.amounts)}}}
      .number("line", line.amount)
      .add(profile_table(groups))
      .add(std::move(lorenz));
}

}  // namespace povcast::lab
