#include "core/support/best_trees.h"

#include <algorithm>
#include <span>
#include <unordered_set>

namespace cladewise {
namespace {

class Plateau {
public:
    Plateau(Cost cost, std::size_t mostTrees) : best_{cost}, mostTrees_(mostTrees) {}

    void offer(UnrootedTree tree) {
        if (seen_.insert(tree.fingerprint()).second) {
            best_.hasMore = best_.trees.size() >= mostTrees_;
            if (!best_.hasMore) {
                best_.trees.push_back(std::move(tree));
            }
        }
    }

    /// False, with `scored` at a better tree, if it meets one.
    bool explore(ScoredTree& scored, const Workers& workers) {
        for (std::size_t index = 0; index < best_.trees.size(); ++index) {
            scored.setTree(best_.trees[index]);
            std::vector<bool> isLost(scored.tree().portCount());
            if (!rearrange(scored, isLost, workers)) {
                return false;
            }
            std::vector<Split> kept;
            for (auto& [split, port] : scored.tree().branches()) {
                if (!isLost[port] &&
                    (index == 0 || std::ranges::binary_search(best_.strictConsensus, split))) {
                    kept.push_back(std::move(split));
                }
            }
            std::ranges::sort(kept);
            best_.strictConsensus = std::move(kept);
        }
        return true;
    }

    BestTrees result() && { return std::move(best_); }

private:
    bool rearrange(ScoredTree& scored, std::vector<bool>& isLost, const Workers& workers) {
        for (Port cut = 0; cut < scored.tree().portCount(); ++cut) {
            workers.throwIfStopped();
            if (cut > scored.tree().across(cut)) {
                continue;
            }
            const std::span options = scored.bisect(cut, best_.cost);
            for (const ScoredTree::Option& option : options.subspan(options.size() == 1 ? 1 : 0)) {
                if (option.cost < best_.cost) {
                    scored.take(option);
                    return false;
                }
                scored.markLostBranches(option, isLost);
                if (!best_.hasMore) {
                    offer(scored.treeWith(option));
                }
            }
        }
        return true;
    }

    BestTrees best_;
    std::size_t mostTrees_;
    std::unordered_set<std::uint64_t> seen_;
};

Cost leastCost(const std::vector<FoundTree>& found) {
    return std::ranges::min_element(found, {}, &FoundTree::cost)->cost;
}

} // namespace

BestTrees equallyGoodTrees(const PackedMatrix& matrix, std::vector<FoundTree> found,
                           std::size_t mostTrees, RandomEngine& random, const Workers& workers) {
    ScoredTree scored(matrix, found.front().tree, workers.vectorWidth());
    for (;;) {
        const Cost cost = leastCost(found);
        Plateau plateau(cost, mostTrees);
        for (FoundTree& each : found) {
            if (each.cost == cost) {
                plateau.offer(std::move(each.tree));
            }
        }
        if (plateau.explore(scored, workers)) {
            return std::move(plateau).result();
        }
        climb(scored, {}, random, workers);
        found = {{scored.tree(), scored.cost()}};
    }
}

FoundTree searchRun(const SearchGoal& goal, std::uint64_t seed, std::size_t run,
                    const Workers& workers) {
    RandomEngine random = randomStream(seed, run);
    return ratchet(goal, {}, effortFor(goal.characters.taxonCount(), 150, 25, 5), random, workers);
}

BestTrees searchBestTrees(const SearchGoal& goal, std::vector<FoundTree> known, std::uint64_t seed,
                          const Workers& workers, const ProgressCallback& progress) {
    const std::size_t taxa = goal.characters.taxonCount();
    const std::size_t hitsWanted = effortFor(taxa, 30, 30, 6);
    const std::size_t mostRuns = effortFor(taxa, 100, 100, 8);

    std::vector<FoundTree> found;
    std::vector<std::optional<FoundTree>> runs;
    for (std::size_t hits = 0; hits < hitsWanted && found.size() < mostRuns;) {
        if (const std::size_t first = found.size(); first == runs.size()) {
            // Runs past the one that settles it are dropped, so threads change nothing.
            runs.resize(first + workers.available());
            workers.forEach(runs.size() - first, [&](std::size_t index) {
                runs[first + index] = searchRun(goal, seed, first + index, workers);
            });
        }
        found.push_back(*runs[found.size()]);
        hits =
            static_cast<std::size_t>(std::ranges::count(found, leastCost(found), &FoundTree::cost));
        if (progress) {
            progress(
                std::max(static_cast<double>(hits) / static_cast<double>(hitsWanted + 1),
                         static_cast<double>(found.size()) / static_cast<double>(mostRuns + 1)));
        }
    }
    std::ranges::move(found, std::back_inserter(known));
    RandomEngine random = randomStream(seed, mostRuns);
    return equallyGoodTrees(goal.packed(), std::move(known), effortFor(taxa, 60, 1000, 10), random,
                            workers);
}

} // namespace cladewise
