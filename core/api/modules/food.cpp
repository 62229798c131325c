#include "api/food/operations.hpp"

std::span<const povcast::Operation> povcast::module_operations() { return food::operations(); }
