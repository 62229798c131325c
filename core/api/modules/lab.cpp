#include "api/lab/operations.hpp"

std::span<const povcast::Operation> povcast::module_operations() { return lab::operations(); }
