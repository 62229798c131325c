#pragma once

#include "nowcast/train/roster.hpp"

namespace povcast {

/// Sets growth for every year: the World Bank's, then the IMF's, then the economy's own median of
/// the last 20 years, kept between 0 and 5%.
void set_growth(const Sources& sources, Draft& draft);

/// Sets the World Bank's population, extended by the UN's growth rates. Needs the surveys.
void set_population(const Sources& sources, Economy& economy);

/// GDP a head in 2021 PPP dollars, extended both ways by whatever growth has been published.
Yearly ppp_gdp(const Sources& sources, std::string_view code);

}  // namespace povcast
