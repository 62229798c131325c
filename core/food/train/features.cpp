#include "food/train/features.hpp"

namespace povcast::food {
namespace {

struct Variable {
  std::string_view group;
  std::string_view driver;
  std::string_view form;
  Monthly Drivers::* series;
  bool is_differenced = false;
};

constexpr auto kVariables = std::to_array<Variable>({
    {"weather", "rainfall", "level", &Drivers::rain},
    {"weather", "rainfall", "anomaly", &Drivers::rain_anomaly},
    {"weather", "rainfall", "change", &Drivers::rain, true},
    {"weather", "temperature", "anomaly", &Drivers::temperature_anomaly},
    {"weather", "drought index", "level", &Drivers::drought_index},
    {"conflict", "conflict deaths", "level", &Drivers::deaths},
    {"conflict", "conflict deaths", "anomaly", &Drivers::deaths_anomaly},
    {"conflict", "conflict deaths", "change", &Drivers::deaths, true},
    {"economy", "food inflation", "level", &Drivers::food_inflation},
    {"economy", "food inflation", "change", &Drivers::food_inflation, true},
    {"economy", "food prices", "change", &Drivers::price_change},
    {"economy", "consumer prices", "change", &Drivers::inflation},
});

struct Window {
  std::string_view name;
  Monthly (Monthly::*roll)(int) const;
  int months;
};

constexpr auto kWindows = std::to_array<Window>({
    {"month", &Monthly::rolling_mean, 1},
    {"mean3", &Monthly::rolling_mean, 3},
    {"mean6", &Monthly::rolling_mean, 6},
    {"deviation3", &Monthly::rolling_deviation, 3},
    {"deviation6", &Monthly::rolling_deviation, 6},
});

constexpr int kLags = 7;

}  // namespace

const std::vector<Feature>& Features::candidates() {
  static const std::vector<Feature> features = [] {
    std::vector<Feature> all;
    for (const Variable& variable : kVariables) {
      for (const Window& window : kWindows) {
        for (int lag = 0; lag < kLags; ++lag) {
          all.push_back({variable.group, variable.driver, variable.form, window.name, lag});
        }
      }
    }
    return all;
  }();
  return features;
}

Features::Features(const DriversByCountry& drivers, std::span<const Country> countries,
                   Month normals_end) {
  for (const Country& country : countries) {
    const auto found = drivers.find(country.code);
    for (const Variable& variable : kVariables) {
      Monthly base = found == drivers.end() ? Monthly() : found->second.*variable.series;
      if (variable.is_differenced) base = base.changes();
      for (const Window& window : kWindows) {
        Rolled rolled{(base.*window.roll)(window.months), {}};
        for (Month month = normals_end - kMonthsInYear; month < normals_end; ++month) {
          rolled.normals[month % kMonthsInYear] =
              rolled.values.mean(month - 9 * kMonthsInYear, normals_end, kMonthsInYear);
        }
        series_[country.code].push_back(std::move(rolled));
      }
    }
  }
  borrow_missing_normals();
}

void Features::borrow_missing_normals() {
  for (size_t i = 0; i < kVariables.size() * kWindows.size(); ++i) {
    double sum = 0;
    int known = 0;
    for (const auto& [code, all] : series_) {
      for (const double normal : all[i].normals) {
        sum += known_or(normal, 0);
        known += is_known(normal) ? 1 : 0;
      }
    }
    for (auto& [code, all] : series_) {
      for (double& normal : all[i].normals) normal = known_or(normal, known > 0 ? sum / known : 0);
    }
  }
}

double Features::value(const Country& country, size_t feature, Month month) const {
  const Rolled& rolled = series_.at(country.code)[feature / kLags];
  const double known = rolled.values[month - candidates()[feature].lag];
  return is_known(known) ? known : normal(country, feature, month);
}

double Features::normal(const Country& country, size_t feature, Month month) const {
  const Rolled& rolled = series_.at(country.code)[feature / kLags];
  return rolled.normals[(month - candidates()[feature].lag) % kMonthsInYear];
}

}  // namespace povcast::food
