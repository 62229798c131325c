#include "api/nowcast/operations.hpp"

std::span<const povcast::Operation> povcast::module_operations() { return training_operations(); }
