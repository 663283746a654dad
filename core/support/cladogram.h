#pragma once

#include "core/support/taxon_set.h"
#include "core/tree/dating.h"

#include <span>

namespace cladewise {

/// A tree of splits, rooted so that it can be drawn or written.
struct Cladogram {
    Tree tree;                 ///< A node's age is the most branches between it and a tip.
    std::vector<Split> splits; ///< For each node, that of the branch above it.
};

/// The root is on the branch that parts as much of `outgroup` as it can from the rest. With no
/// outgroup, it is beside taxon 0. `splits` must be compatible.
Cladogram cladogramOf(std::span<const Split> splits, const std::vector<std::string>& taxa,
                      const TaxonSet& outgroup);

/// The side of a split that is a clade, if the root is among `outgroup`.
TaxonSet cladeOf(const Split& split, const TaxonSet& outgroup);

inline constexpr std::size_t noTaxon = std::numeric_limits<std::size_t>::max();

/// The split above each node of a tree in preorder, among `taxonCount` taxa. `taxa` has each tip's
/// number; other nodes, and tips that do not count, have noTaxon.
std::vector<Split> splitsOfNodes(std::span<const NodeIndex> parents,
                                 std::span<const std::size_t> taxa, std::size_t taxonCount);

} // namespace cladewise
