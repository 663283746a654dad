#include "core/support/optimal_support.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <span>

namespace cladewise {
namespace {

/// The search for the best tree that differs from the best trees in one split.
struct Contest {
    std::size_t place; ///< Among the splits.
    Split split;
    bool isForbidden;
    std::optional<FoundTree> rival{};
    std::size_t fruitlessRounds = 0;

    void consider(const FoundTree& found) {
        if ((!rival || found.cost < rival->cost) && found.tree.has(split) != isForbidden) {
            rival = found;
            fruitlessRounds = 0;
        }
    }
};

/// None is needed for a split that some of the best trees have and others lack.
std::vector<Contest> contestsFor(const BestTrees& best, std::span<const Split> splits) {
    std::set<Split> ofSomeTree;
    for (const UnrootedTree& tree : best.trees) {
        std::ranges::move(tree.splits(), std::inserter(ofSomeTree, ofSomeTree.end()));
    }
    std::vector<Contest> contests;
    for (std::size_t place = 0; place < splits.size(); ++place) {
        const bool isOfAll = std::ranges::binary_search(best.strictConsensus, splits[place]);
        if (isOfAll || !ofSomeTree.contains(splits[place])) {
            contests.push_back({place, splits[place], isOfAll});
        }
    }
    return contests;
}

/// Rounds start in turn from a best tree, from the rival so far, and afresh.
FoundTree searchRound(SearchGoal goal, const Contest& contest, const BestTrees& best,
                      std::size_t round, RandomEngine& random, const Workers& workers) {
    (contest.isForbidden ? goal.forbidden : goal.required) = contest.split;
    const std::array<std::optional<UnrootedTree>, 3> starts{
        best.trees[random() % best.trees.size()],
        contest.rival ? std::optional(contest.rival->tree) : std::nullopt, std::nullopt};
    // Forbidding a split leaves a far more rugged landscape than requiring one.
    const std::size_t patience =
        effortFor(goal.characters.taxonCount(), 60, contest.isForbidden ? 12 : 3, 1);
    return ratchet(goal, starts.at(round % starts.size()), patience, random, workers);
}

} // namespace

OptimalSupport optimalSupport(const SearchGoal& goal, const BestTrees& best,
                              std::span<const Split> splits, std::uint64_t seed,
                              const Workers& workers, const ProgressCallback& progress) {
    std::vector<Contest> contests = contestsFor(best, splits);
    const std::size_t taxa = goal.characters.taxonCount();
    const auto roundsFor = [taxa](const Contest& contest) {
        return contest.isForbidden ? effortFor(taxa, 40, 9, 2) : effortFor(taxa, 20, 9, 2);
    };
    std::size_t expectedRounds = 0;
    for (const Contest& contest : contests) {
        expectedRounds += 2 + roundsFor(contest);
    }
    ProgressCounter counter(progress, expectedRounds);

    for (std::size_t round = 0;; ++round) {
        std::vector<Contest*> open;
        for (Contest& contest : contests) {
            if (contest.fruitlessRounds++ < roundsFor(contest)) {
                open.push_back(&contest);
            }
        }
        if (open.empty()) {
            break;
        }
        std::vector<std::optional<FoundTree>> found(open.size());
        workers.forEach(open.size(), [&](std::size_t index) {
            RandomEngine random = randomStream(seed, round * splits.size() + open[index]->place);
            found[index] = searchRound(goal, *open[index], best, round, random, workers);
            counter.advance();
        });
        // A tree that was found for one split may be the best rival of another.
        for (const std::optional<FoundTree>& tree : found) {
            workers.throwIfStopped();
            if (tree->cost < best.cost) {
                return {{}, tree};
            }
            std::ranges::for_each(contests, [&](Contest& contest) { contest.consider(*tree); });
        }
    }
    std::vector<double> values(splits.size());
    for (const Contest& contest : contests) {
        const Cost excess = contest.rival->cost - best.cost;
        values[contest.place] =
            inCriterionUnits(contest.isForbidden ? excess : -excess, goal.criterion);
    }
    return {values, {}};
}

double severity(double logRatio) {
    return std::tanh(logRatio / 2);
}

double corroboration(double logRatio, std::size_t taxonCount) {
    double prior = 1; // Of one binary tree: 1 / (2n - 5)!!
    for (std::size_t factor = 3; factor + 5 <= 2 * taxonCount; factor += 2) {
        prior /= static_cast<double>(factor);
    }
    // (1 - e^-d) / (1 - q + e^-d), in a form that never overflows.
    const double share = severity(logRatio);
    return share / (1 - prior * (1 + share) / 2);
}

} // namespace cladewise
