#include <benchmark/benchmark.h>

#include <numeric>

#include "nowcast/estimate.hpp"
#include "nowcast/release_format.hpp"
#include "nowcast/shipped_release.hpp"
#include "nowcast/solver.hpp"

namespace povcast {
namespace {

const Release& whole_release() {
  static const Release release = [] {
    Release read = read_index(shipped_file("index.json"));
    const std::vector<std::string_view> names = read.parts();
    for (const std::string& part : std::vector<std::string>(names.begin(), names.end())) {
      read_part(shipped_file("past/" + part + ".json"), read);
    }
    return read;
  }();
  return release;
}

void world(benchmark::State& state, int first_year, int last_year, double gini_change) {
  const Release& release = whole_release();
  const std::array places{&release.places.front()};
  const Scenario scenario{2027, {{{places[0]}, {.gini_change = gini_change}}}};
  std::vector<int> years(last_year - first_year + 1);
  std::iota(years.begin(), years.end(), first_year);
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(nowcast(release, scenario, places, years, std::array{3.0}, {2027}));
  }
}

void solve_for_gini(benchmark::State& state) {
  const Release& release = whole_release();
  const Place* everyone = &release.places.front();
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(
        solve(release, {2027, {{{everyone}, {}}}}, {everyone, 3, 0.05, 2030, Lever::kGini}));
  }
}

// NOLINTBEGIN: the library's macros define statics that may throw.
BENCHMARK_CAPTURE(world, one_year, 2027, 2027, 0)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(world, all_years, kFirstYear, kLastYear, 0)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(world, gini_change, 2030, 2030, -0.01)->Unit(benchmark::kMillisecond);
BENCHMARK(solve_for_gini)->Unit(benchmark::kMillisecond);
// NOLINTEND

}  // namespace
}  // namespace povcast
