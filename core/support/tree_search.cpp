#include "core/support/tree_search.h"

#include "core/simulation/variates.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace cladewise {
namespace {

using Option = ScoredTree::Option;

/// The tree after one of the two nearest-neighbour interchanges that undo `split`.
UnrootedTree without(const Split& split, UnrootedTree tree, RandomEngine& random) {
    for (const auto& [own, port] : tree.branches()) {
        if (own == split) {
            const Port cut = tree.next(port);
            const Port target = tree.beyond(tree.across(port))[drawIndex(2, random)];
            tree.reconnect({cut, {target, tree.across(cut)}});
        }
    }
    return tree;
}

/// Whether it took one.
bool takeBestAllowed(ScoredTree& tree, std::span<Option> options,
                     const std::optional<Split>& forbidden) {
    while (!options.empty()) {
        Option& best = *std::ranges::min_element(options, {}, &Option::cost);
        if (!forbidden || !tree.treeWith(best).has(*forbidden)) {
            tree.take(best);
            return true;
        }
        best = options.back();
        options = options.first(options.size() - 1);
    }
    return false;
}

} // namespace

ScoredTree randomAddition(const PackedMatrix& matrix, RandomEngine& random,
                          const Workers& workers) {
    const std::vector<std::size_t> order = drawOrder(matrix.taxonCount, random);
    const auto taxon = [&](std::size_t place) { return static_cast<Port>(order[place]); };
    ScoredTree scored(matrix, {matrix.taxonCount, {taxon(0), taxon(1), taxon(2)}},
                      workers.vectorWidth());
    for (std::size_t place = 3; place < order.size(); ++place) {
        workers.throwIfStopped();
        UnrootedTree grown = scored.tree();
        grown.add(taxon(place), taxon(drawIndex(place, random)));
        scored.setTree(std::move(grown));
        takeBestAllowed(scored, scored.bisect(taxon(place), scored.cost()), {});
    }
    return scored;
}

void climb(ScoredTree& tree, const std::optional<Split>& forbidden, RandomEngine& random,
           const Workers& workers) {
    const Port count = tree.tree().portCount();
    auto cut = static_cast<Port>(drawIndex(count, random));
    for (Port untried = count; untried > 0; --untried, cut = (cut + 1) % count) {
        workers.throwIfStopped();
        if (cut < tree.tree().across(cut) &&
            takeBestAllowed(tree, tree.bisect(cut, tree.cost() - 1), forbidden)) {
            untried = count;
        }
    }
}

FoundTree ratchet(const SearchGoal& goal, const std::optional<UnrootedTree>& start,
                  std::size_t patience, RandomEngine& random, const Workers& workers) {
    const PackedMatrix matrix = goal.packed();
    ScoredTree current = start ? ScoredTree(matrix, *start, workers.vectorWidth())
                               : randomAddition(matrix, random, workers);
    if (goal.forbidden) {
        current.setTree(without(*goal.forbidden, current.tree(), random));
    }
    climb(current, goal.forbidden, random, workers);
    FoundTree best{current.tree(), current.cost()};
    for (std::size_t fruitless = 0; fruitless < patience;) {
        ScoredTree shaken(goal.packed(goal.characters.resampled(Resampling::Jackknife, random)),
                          best.tree, workers.vectorWidth());
        climb(shaken, goal.forbidden, random, workers);
        current.setTree(shaken.tree());
        climb(current, goal.forbidden, random, workers);
        fruitless = current.cost() < best.cost ? 0 : fruitless + 1;
        if (current.cost() <= best.cost) {
            best = {current.tree(), current.cost()};
        }
    }
    return best;
}

std::size_t effortFor(std::size_t taxonCount, std::size_t taxaForMost, std::size_t most,
                      std::size_t fewest) {
    return std::clamp(most * taxaForMost * taxaForMost / (taxonCount * taxonCount), fewest, most);
}

} // namespace cladewise
