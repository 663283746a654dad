#pragma once

#include "core/base/workers.h"
#include "core/likelihood/clades/branching_system.h"
#include "core/likelihood/clades/clade_probability.h"

#include <optional>

namespace cladewise {

/// Eq. 7 for one clade of certain richness, by the quickest contour that usually holds.
CladeProbability contourProbability(const BranchingSystem& system, const StemClade& clade,
                                    const Workers& workers, Accuracy accuracy = Accuracy::Exact);

/// The same by ever more careful contours, and at last by its series, until it holds.
/// If nothing does, the best is returned, with its error. `firstContour` saves repeating it.
CladeProbability refinedProbability(const BranchingSystem& system, const StemClade& clade,
                                    const Workers& workers,
                                    const std::optional<CladeProbability>& firstContour = {});

} // namespace cladewise
