#pragma once

#include "core/likelihood/clades/clade_probability.h"

#include <functional>

namespace cladewise {

/// The sum of a clade's probability over every richness that `clade` allows.
/// ln D is smooth in the richness, so a long range needs only a few calls of `probabilityAt`.
CladeProbability sumOverRichness(const Composition& clade,
                                 const std::function<CladeProbability(int)>& probabilityAt);

} // namespace cladewise
