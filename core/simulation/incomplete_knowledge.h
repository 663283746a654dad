#pragma once

#include "core/data/data_set.h"
#include "core/inference/random.h"

// What a biologist might know of a complete tree, each of whose tips is one species (Fig. 1).
namespace cladewise {

struct SkeletalTree {
    DataSet data;
    std::array<double, observedStateCount> sampling; ///< The share of each state that was kept.
};

/// About that share of the tips, and at least two, at random. `hidden` is `complete`, or the same
/// with some states unknown.
SkeletalTree skeletalTree(const DataSet& complete, const DataSet& hidden, double completeness,
                          RandomEngine& random);

/// Random exemplars are placed until they make that share of the species. Each other species joins
/// the clade of an exemplar; an orphan, which has no such clade, becomes an exemplar itself.
DataSet unresolvedTree(const DataSet& complete, double completeness, RandomEngine& random);

/// Each of `clades` becomes a tip that stands for all its species.
DataSet withUnresolvedClades(const DataSet& complete, const std::vector<NodeIndex>& clades);

/// Each species' state becomes unknown with this probability.
DataSet withHiddenStates(DataSet complete, double probability, RandomEngine& random);

} // namespace cladewise
