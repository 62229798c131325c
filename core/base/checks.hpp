#pragma once

#include <string>

namespace povcast {

/// Returns `value`, or throws InputError unless low <= value <= high. NaN always throws.
double check_between(const std::string& field, double value, double low, double high);

/// As check_between, for a share. The message is in percent, since "2" for 2% is the usual slip.
double check_rate(const std::string& field, double value, double low, double high);

/// As check_between, and the value must be whole.
int check_whole(const std::string& field, double value, int low, int high);

}  // namespace povcast
