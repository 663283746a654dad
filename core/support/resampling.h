#pragma once

#include "core/support/best_trees.h"

namespace cladewise {

/// For each split, the share of resampled matrices all of whose best trees have it.
SplitValues resampledSupport(const SearchGoal& goal, Resampling method, std::size_t replicates,
                             std::uint64_t seed, const Workers& workers,
                             const ProgressCallback& progress = {});

} // namespace cladewise
