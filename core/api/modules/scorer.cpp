#include "api/scorecard/operations.hpp"

std::span<const povcast::Operation> povcast::module_operations() { return scorecard::operations(); }
