#include "api/nowcast/rows.hpp"

namespace povcast {
namespace {

const Survey* survey_of(const Estimate& row) {
  return row.lineup == nullptr ? nullptr : row.lineup->first_survey();
}

double year_of(const Survey* survey) { return survey == nullptr ? kMissing : survey->year; }

}  // namespace

Table estimate_table(std::string name, const std::vector<Estimate>& estimates, Detail detail) {
  using Row = const Estimate&;
  using Text = std::string_view;
  TableBuilder table(std::move(name), estimates);
  table.text("code", [](Row row) -> Text { return row.place->code; })
      .text("name", [](Row row) -> Text { return row.place->name; })
      .number("year", &Estimate::year)
      .number("line", &Estimate::line)
      .number("rate", [](Row row) { return row.poverty.rate; });
  add_ranges(table)
      .number("poor", [](Row row) { return row.poverty.rate * row.population; })
      .number("poorLow", [](Row row) { return row.outer.low * row.population; })
      .number("poorHigh", [](Row row) { return row.outer.high * row.population; })
      .number("population", &Estimate::population)
      .number("gap", [](Row row) { return row.poverty.gap; })
      .number("severity", [](Row row) { return row.poverty.severity; })
      .number("mean", &Estimate::mean);
  if (detail != Detail::kBrief) {
    table.number("median", [](Row row) { return row.spread.median; }).number("gini", [](Row row) {
      return row.spread.gini;
    });
  }
  table.text("basis", [](Row row) { return name_of(row.basis, kBasisNames); })
      .number("surveyYear", [](Row row) { return year_of(survey_of(row)); })
      .number("nextSurveyYear",
              [](Row row) {
                return year_of(row.lineup == nullptr ? nullptr : row.lineup->next_survey());
              })
      .text("surveyName",
            [](Row row) { return survey_of(row) == nullptr ? Text() : survey_of(row)->name; })
      .text("welfareType",
            [](Row row) {
              return row.lineup == nullptr ? Text() : name_of(row.lineup->type, kWelfareTypeNames);
            })
      .flag("urbanOnly",
            [](Row row) { return row.lineup != nullptr && row.lineup->is_urban_only(); })
      .text("kind", [](Row row) { return name_of(row.place->kind, kPlaceKindNames); })
      .number("coverage", &Estimate::coverage)
      .number("modelledShare", &Estimate::modelled_share);
  if (detail == Detail::kFull) add_full_measures(table);
  return table.build();
}

}  // namespace povcast
