#pragma once

#include "core/analysis/lab/power.h"
#include "core/formats/table_writer.h"

namespace cladewise {

/// A row for each set of rates, method and level, with the means over the trees.
OutputTable powerTable(const PowerResults& results);

/// Each part of a study has a file of its own in the folder, which is replaced whole. Throws
/// FileError.
void writePowerPart(const QString& folder, Part part, const PowerResults& results);

/// All that the folder's parts hold together; nothing if it has none. Throws FileError if one is
/// damaged, or they are of different studies.
std::optional<PowerResults> readPowerParts(const QString& folder);

} // namespace cladewise
