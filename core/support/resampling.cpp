#include "core/support/resampling.h"

#include <mutex>

namespace cladewise {
namespace {

std::vector<Split> splitsOfBestTrees(const PackedMatrix& matrix, RandomEngine& random,
                                     const Workers& workers) {
    std::vector<FoundTree> found;
    while (found.size() < effortFor(matrix.taxonCount, 20, 16, 1)) {
        ScoredTree tree = randomAddition(matrix, random, workers);
        climb(tree, {}, random, workers);
        found.push_back({tree.tree(), tree.cost()});
    }
    return equallyGoodTrees(matrix, std::move(found), effortFor(matrix.taxonCount, 12, 100, 3),
                            random, workers)
        .strictConsensus;
}

} // namespace

SplitValues resampledSupport(const SearchGoal& goal, Resampling method, std::size_t replicates,
                             std::uint64_t seed, const Workers& workers,
                             const ProgressCallback& progress) {
    SplitValues shares;
    std::mutex mutex;
    ProgressCounter counter(progress, replicates);
    workers.forEach(replicates, [&](std::size_t replicate) {
        RandomEngine random = randomStream(seed, replicate);
        const PackedMatrix matrix = goal.packed(goal.characters.resampled(method, random));
        const std::vector<Split> splits = splitsOfBestTrees(matrix, random, workers);
        const std::scoped_lock lock(mutex);
        for (const Split& split : splits) {
            ++shares[split];
        }
        counter.advance();
    });
    for (auto& [split, share] : shares) {
        share /= static_cast<double>(replicates);
    }
    return shares;
}

} // namespace cladewise
