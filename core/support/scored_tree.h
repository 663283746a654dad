#pragma once

#include "core/support/fitch_sets.h"
#include "core/support/unrooted_tree.h"

namespace cladewise {

/// A tree with the Fitch sets on both sides of every branch. So a rearrangement is scored from just
/// the two sets that it joins (Goloboff 1996).
class ScoredTree {
public:
    /// One way to join the parts that the latest bisection made, with the whole tree's cost.
    using Option = FitchSets::Pair;

    ScoredTree(const PackedMatrix& matrix, UnrootedTree tree, VectorWidth width);

    const UnrootedTree& tree() const { return tree_; }
    Cost cost() const { return cost_; }
    void setTree(UnrootedTree tree);

    /// Every reconnection across `cut` that gives a tree of at most `limit`, the present one
    /// included. They last until the next bisection.
    std::span<Option> bisect(Port cut, Cost limit);
    Reconnection moveOf(const Option& option) const;
    /// The tree that an option gives.
    UnrootedTree treeWith(const Option& option) const;
    /// Sets both ports of each branch that an option does away with.
    void markLostBranches(const Option& option, std::vector<bool>& isLost) const;
    void take(const Option& option);

    /// How many rearrangements have been scored.
    std::size_t examinedCount() const { return examinedCount_; }

private:
    /// A branch of a part, by its port that faces the cut.
    struct Site {
        Port port;
        std::uint32_t previous; ///< The site next towards the cut; at the cut, this one.
        FitchSets::Slot rest;   ///< The set of the part without what lies behind `port`.
    };

    void updateSets();
    FitchSets::Slots listSites(Port end);

    UnrootedTree tree_;
    FitchSets::Slot
        firstSiteSlot_; ///< Before it, a port's slot is the set of all behind that port.
    FitchSets::Slot firstRestSlot_;
    FitchSets sets_;
    Cost offset_;
    Cost cost_ = 0;
    std::size_t examinedCount_ = 0;

    Port cut_ = 0;
    std::vector<Site> sites_;
    std::uint32_t siteCount_ = 0;
    std::vector<Option> options_;
    std::vector<Port> entries_;
    std::vector<FitchSets::Merge> merges_;
    std::size_t mergeCount_ = 0;
};

} // namespace cladewise
