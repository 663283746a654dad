#pragma once

#include "core/data/composition.h"

namespace cladewise {

/// The start of a sum, and what a node that is not itself a species adds to its clade.
inline constexpr Composition noSpecies{.richness = 0};

/// Two sets of species as one. Ranges of richness add end to end. Counts stop growing far above
/// maxCladeRichness, so that no sum overflows.
Composition pooled(const Composition& one, const Composition& other);

} // namespace cladewise
