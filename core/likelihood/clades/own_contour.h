#pragma once

#include "core/base/workers.h"
#include "core/likelihood/clades/branching_system.h"
#include "core/likelihood/clades/clade_probability.h"

namespace cladewise {

/// How hard one attempt at a contour tries.
struct ContourEffort {
    double depth;        ///< Aliasing and tapers aim at a relative error of e^-depth.
    double cancellation; ///< ln of what may be lost in rounding to shorten the outer integral.
    int turnsPerSpecies;
    double solveError;                 ///< Relative, of each value of G.
    double tolerance = cladeTolerance; ///< Relative, of the outer integral.
};

/// Eq. 7 for one clade of certain richness, in `states`, by a contour integral placed for it.
/// The cost does not grow with the richness.
CladeProbability integrateOwnContour(const BranchingSystem& system, const StemClade& clade,
                                     StateSet states, const ContourEffort& effort,
                                     const Workers& workers);

} // namespace cladewise
