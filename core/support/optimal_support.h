#pragma once

#include "core/support/best_trees.h"

namespace cladewise {

struct OptimalSupport {
    /// For each split, the cost of the best tree without it less that of the best with it, in the
    /// criterion's units.
    std::vector<double> values;
    /// If there is one, `best` was not the best, and the values mean nothing.
    std::optional<FoundTree> betterTree;
};

/// Bremer support or the log likelihood ratio. A split of all the best trees is searched for with
/// the split forbidden, and one of none with it required.
OptimalSupport optimalSupport(const SearchGoal& goal, const BestTrees& best,
                              std::span<const Split> splits, std::uint64_t seed,
                              const Workers& workers, const ProgressCallback& progress = {});

/// Popper's measures of a split whose log likelihood ratio is `logRatio`.
double severity(double logRatio); ///< S, which is also the explanatory power E.
double corroboration(double logRatio, std::size_t taxonCount);

} // namespace cladewise
