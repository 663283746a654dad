#pragma once

#include "core/base/workers.h"
#include "core/support/scored_tree.h"

namespace cladewise {

/// What a search minimises, and over which trees.
struct SearchGoal {
    const Characters& characters;
    Criterion criterion;
    std::optional<Split> required{};
    std::optional<Split> forbidden{};

    PackedMatrix packed(const Copies& copies) const {
        return {characters, criterion, copies, required};
    }
    PackedMatrix packed() const { return packed(characters.allOnce()); }
};

struct FoundTree {
    UnrootedTree tree;
    Cost cost;
};

/// A Wagner tree: the taxa are added in random order, each where it costs least.
ScoredTree randomAddition(const PackedMatrix& matrix, RandomEngine& random, const Workers& workers);

/// Rearranges by TBR until no move gives a better tree that lacks the forbidden split.
void climb(ScoredTree& tree, const std::optional<Split>& forbidden, RandomEngine& random,
           const Workers& workers);

/// Nixon's (1999) ratchet: climbs under resampled characters and then under the true ones, until
/// `patience` turns in a row find nothing better. It begins with `start`, changed as the goal
/// needs, or else by random addition.
FoundTree ratchet(const SearchGoal& goal, const std::optional<UnrootedTree>& start,
                  std::size_t patience, RandomEngine& random, const Workers& workers);

/// `most`, but falling with the square of the taxa past `taxaForMost`, down to `fewest`.
std::size_t effortFor(std::size_t taxonCount, std::size_t taxaForMost, std::size_t most,
                      std::size_t fewest);

} // namespace cladewise
