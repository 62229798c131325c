#include "api/food/query.hpp"

#include <algorithm>
#include <utility>

#include "api/food/places.hpp"
#include "base/checks.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace povcast::food {
namespace {

Series series_of(Request& request) {
  const bool has_districts = !request.tables.empty() && request.tables.front().name == "districts";
  const Series of_file = has_districts ? Series::kFewsnet : Series::kIpc;
  if (!request.options.has("series")) return of_file;
  const auto series = request.options.choice<Series>("series", kSeriesNames);
  if (request.tables.empty() || series == of_file) return series;
  throw InputError(
      "file", join({"The file holds ", name_of(of_file), " figures, which cannot be joined to the ",
                    name_of(series), " series: the two count people differently."}));
}

[[noreturn]] void refuse_skipped(const SkippedRound& skipped) {
  throw InputError("file", join({"The file has no round to start from. In ", skipped.code, " ",
                                 month_text(skipped.month), ", ", skipped.reason, "."}));
}

}  // namespace

Table Trained::table(std::string_view name, std::string reply_name) const {
  return {std::move(reply_name), table_named(tables, name).columns};
}

std::optional<Trained>& opened(Series series) {
  static std::array<std::optional<Trained>, kSeriesNames.size()> all;
  return all[std::to_underlying(series)];
}

const Trained& trained(Series series) {
  const std::optional<Trained>& found = opened(series);
  if (!found) throw PartsNeeded({name_of(series)});
  return *found;
}

Query::Query(Request& request) : trained_(food::trained(series_of(request))) {
  if (!request.tables.empty()) file_ = read_records(model().series, request.tables);
  const auto places = request.options.texts("places");
  countries_ = countries_in(places, with_file(), model().series);
  // A file that is all zeros for what was asked must not pass for one that was used.
  const auto is_asked = [&](const SkippedRound& skipped) {
    return std::ranges::contains(countries_, skipped.code, &Country::code);
  };
  if (!places.empty()) std::erase_if(file_.skipped, std::not_fn(is_asked));
  const auto is_from_file = [&](const Country& each) { return origin_of_start(each) == "file"; };
  if (!file_.skipped.empty() && std::ranges::none_of(countries_, is_from_file)) {
    refuse_skipped(file_.skipped.back());
  }
  const auto has_rounds = [](const Country& each) { return !each.rounds.empty(); };
  if (!request.tables.empty() && std::ranges::none_of(file_.countries, has_rounds)) {
    throw InputError("file", "The file has no current round to start from.");
  }
  if (request.options.has("start")) start_from(request.options.object("start"));
}

std::vector<Country> Query::with_file() const {
  std::vector<Country> countries = model().countries;
  const double kept = model().process.pressure_kept;
  for (const Country& newer : file_.countries) {
    if (newer.rounds.empty()) continue;
    if (newer.start().month > trained_.this_month) {
      throw InputError("file",
                       join({"The file dates a round of ", newer.code, " to ",
                             month_text(newer.start().month), ", which is in the future."}));
    }
    // An old file must not throw away what is known of later rounds.
    Country& known = country_entry(countries, newer.code);
    if (known.rounds.empty() || newer.start().month >= known.start().month)
      known.update(newer, kept);
  }
  return countries;
}

void Query::start_from(Fields start) {
  const Country& known = country();
  const Shares shares = checked_shares(start.numbers("shares"));
  const Month month =
      start.has("month") ? parse_month("month", start.text("month")) : trained_.this_month;
  if (month > trained_.this_month) {
    throw InputError(
        "month", join({"The start cannot be ", month_text(month), ", which is in the future."}));
  }
  const double population =
      check_between("population", start.number("population", known.start().population), 1, 1e10);
  start.reject_unknown();
  countries_.front().update({.code = known.code, .rounds = {{month, shares, population}}},
                            model().process.pressure_kept);
  is_typed_ = true;
}

const Country& Query::country() const {
  if (countries_.size() != 1) throw InputError("place", "This needs one country. Name just one.");
  return countries_.front();
}

std::string_view Query::origin_of_start(const Country& country) const {
  if (is_typed_) return "typed";
  const auto found = std::ranges::find(file_.countries, country.code, &Country::code);
  const bool has_rounds = found != file_.countries.end() && !found->rounds.empty();
  return has_rounds && found->start().month == country.start().month ? "file" : "release";
}

Reply Query::reply() const {
  Reply reply{{{"release", trained_.release}, {"series", name_of(model().series)}}};
  return reply.add(
      TableBuilder("skipped", file_.skipped)
          .text("code", &SkippedRound::code)
          .text("month", [](const SkippedRound& skipped) { return month_text(skipped.month); })
          .text("reason", &SkippedRound::reason)
          .build());
}

Table start_table(const Query& query, std::string name) {
  const Month now = query.trained().this_month;
  TableBuilder table(std::move(name), query.countries());
  table.text("code", &Country::code)
      .text("name", &Country::name)
      .text("start", [](const Country& each) { return month_text(each.start().month); })
      .number("monthsOld", [&](const Country& each) { return now - each.start().month; })
      .text("origin", [&](const Country& each) { return query.origin_of_start(each); })
      .number("population", [](const Country& each) { return each.start().population; });
  for (size_t phase = 0; phase < kPhaseNames.size(); ++phase) {
    table.number(kPhaseNames[phase],
                 [&](const Country& each) { return each.start().shares[phase]; });
  }
  const auto has_projection = [](const Country& each) {
    return std::ranges::any_of(each.projections, [&](const Projection& projection) {
      return projection.to > each.start().month && each.projection_for(projection.to) != nullptr;
    });
  };
  return table
      .number("people",
              [](const Country& each) {
                return each.start().shares[kCrisis] * each.start().population;
              })
      .number("rounds", [](const Country& each) { return static_cast<int>(each.rounds.size()); })
      .flag("pooled", [](const Country& each) { return each.rounds.size() < kFewestRoundsAlone; })
      .flag("hasProjection", has_projection)
      .build();
}

}  // namespace povcast::food
