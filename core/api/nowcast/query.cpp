#include "api/nowcast/query.hpp"

#include "base/checks.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "nowcast/own_distribution.hpp"
#include "nowcast/places.hpp"

namespace povcast {
namespace {

constexpr size_t kLongestList = 1000;

void check_length(const char* key, size_t length) {
  if (length <= kLongestList) return;
  throw InputError(
      key, join({"There are ", number_text(static_cast<double>(length)), " values for ", key,
                 ". Give at most ", number_text(kLongestList), "."}));
}

const Release& open_one() {
  const std::optional<Release>& release = loaded().release;
  if (!release) throw InputError("release", "No release is open. Call open first.");
  return *release;
}

OwnDistribution read_own(Fields fields) {
  constexpr double kUsualPopulation = 1e6;
  OwnDistribution own{loaded().this_year - 1, number_between(fields, "mean", 0.5, 10000)};
  if (fields.has("gini")) own.gini = number_between(fields, "gini", 0.01, 0.9);
  own.deciles = fields.numbers("deciles");
  if (fields.has("welfareType"))
    own.type = fields.choice<WelfareType>("welfareType", kWelfareTypeNames);
  own.population =
      fields.has("population") ? number_between(fields, "population", 1, 1e11) : kUsualPopulation;
  fields.reject_unknown();
  return own;
}

}  // namespace

Loaded& loaded() {
  static Loaded state;
  return state;
}

double number_between(Fields& options, const char* key, double low, double high) {
  return check_between(key, options.number(key), low, high);
}

double rate_between(Fields& options, const char* key, double low, double high) {
  return check_rate(key, options.number(key), low, high);
}

void check_row_count(size_t rows) {
  constexpr size_t kMostRows = 500000;
  if (rows <= kMostRows) return;
  throw InputError("line", join({"That would be ", number_text(static_cast<double>(rows)),
                                 " rows, and the limit is ", number_text(kMostRows),
                                 ". Ask for fewer places, years or lines."}));
}

double check_line(double line, const char* key) { return check_between(key, line, 0.01, 10000); }

std::vector<const Place*> named_places(Fields& options, const char* key, const Release& release) {
  const std::vector<std::string_view> names = options.texts(key);
  check_length(key, names.size());
  if (names.empty()) return {&release.places.front()};
  std::vector<const Place*> places;
  places.reserve(names.size());
  for (const std::string_view name : names) places.push_back(&find_place(release.places, name));
  return places;
}

Query::Query(Request& request) : options_(request.options), release_(open_one()) {}

Query& Query::allow_own_distribution() {
  if (options_.has("distribution")) own_ = own_release(read_own(options_.object("distribution")));
  return *this;
}

const Place& Query::place() {
  const std::vector<Place>& all = release().places;
  return options_.has("place") ? find_place(all, options_.text("place")) : all.front();
}

const LinedUpEconomy& Query::economy(int year) {
  const Place& named = find_place(release().places, options_.text("place"));
  const LinedUpEconomy* economy = release().economy_of(named);
  if (economy == nullptr) {
    throw InputError(
        "place", join({named.name, " is a group of economies. Give a single one, such as NGA."}));
  }
  release().require(std::array{&named}, year);
  return *economy;
}

std::vector<const Place*> Query::places() {
  if (!options_.flag("all")) return named_places(options_, "places", release());
  if (!options_.list("places").empty())
    throw InputError("all", "Ask for all places or name some, but not both.");
  std::vector<const Place*> every;
  for (const Place& place : release().places) every.push_back(&place);
  return every;
}

int Query::year() {
  return check_whole("year", options_.number("year", loaded().this_year), kFirstYear, kLastYear);
}

std::vector<int> Query::years() {
  std::vector<int> years;
  for (const double year : options_.numbers("year"))
    years.push_back(check_whole("year", year, kFirstYear, kLastYear));
  check_length("year", years.size());
  return years.empty() ? std::vector{year()} : years;
}

double Query::line() { return check_line(options_.number("line", kOfficialLines.front())); }

std::vector<double> Query::lines() {
  const std::vector<double> lines = options_.numbers("line");
  check_length("line", lines.size());
  for (const double line : lines) check_line(line);
  return lines.empty() ? std::vector{line()} : lines;
}

EstimateOptions Query::estimate_options(Detail usual) {
  return {loaded().this_year,
          options_.has("detail") ? options_.choice<Detail>("detail", kDetailNames) : usual};
}

}  // namespace povcast
