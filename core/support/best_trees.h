#pragma once

#include "core/base/progress_counter.h"
#include "core/support/tree_search.h"

namespace cladewise {

/// Equally good binary trees.
struct BestTrees {
    Cost cost = 0;
    std::vector<UnrootedTree> trees{};
    bool hasMore = false; ///< Than there was room to list.
    /// Sorted. The splits that all have, and that no equally good rearrangement of one loses.
    std::vector<Split> strictConsensus{};
};

/// The best of `found`, and those that equally good rearrangements lead to, up to `mostTrees` in
/// all. If one leads to a better tree, it goes on from there.
BestTrees equallyGoodTrees(const PackedMatrix& matrix, std::vector<FoundTree> found,
                           std::size_t mostTrees, RandomEngine& random, const Workers& workers);

/// One of the independent ratchets of a search.
FoundTree searchRun(const SearchGoal& goal, std::uint64_t seed, std::size_t run,
                    const Workers& workers);

/// The best trees of independent ratchets, which are run until several agree. `known` trees are
/// compared with theirs. The result does not depend on the number of threads.
BestTrees searchBestTrees(const SearchGoal& goal, std::vector<FoundTree> known, std::uint64_t seed,
                          const Workers& workers, const ProgressCallback& progress = {});

} // namespace cladewise
