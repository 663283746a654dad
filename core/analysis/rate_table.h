#pragma once

#include "core/formats/table_file.h"
#include "core/inference/constraints.h"
#include "core/likelihood/model.h"

#include <QStringList>

#include <vector>

namespace cladewise {

QStringList parameterNames(const Model& model);

/// One point for each row below the header, in the model's order. Other columns are ignored, so a
/// trace log will do; a rate that is tied or fixed needs no column. Throws FileError.
std::vector<std::vector<double>> readRateTable(const TableFile& table, const Model& model,
                                               const Constraints& constraints = {});

} // namespace cladewise
