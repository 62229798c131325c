#pragma once

#include <span>
#include <vector>

#include "base/table.hpp"
#include "food/model.hpp"

namespace povcast::food {

/// The tables `countries`, `rounds`, `projections`, `normals` and `parameters` of a trained file.
std::vector<Table> model_tables(const Model& model);

/// The inverse of model_tables. Throws InputError if the tables are damaged.
Model read_model(Series series, std::span<const Table> tables);

}  // namespace povcast::food
