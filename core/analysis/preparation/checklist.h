#pragma once

#include "core/analysis/preparation/census.h"
#include "core/analysis/preparation/genera.h"
#include "core/analysis/preparation/trait_table.h"

namespace cladewise {

/// Adds `absent`, species of a checklist that are no tip, to the tips of their genera. Those of a
/// genus with several tips count only if a clade of `census` holds all these tips.
void placeByGenus(const Study& study, const Genera& genera, const std::vector<Species>& absent,
                  Census& census, Findings& findings);

} // namespace cladewise
