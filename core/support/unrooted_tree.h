#pragma once

#include "core/support/taxon_set.h"

#include <array>
#include <utility>

namespace cladewise {

/// One end of a branch. Each taxon is the port of its own number, and each node has three more.
using Port = std::uint32_t;

/// Tree bisection and reconnection (TBR): each end of the branch at `cut` moves to another branch
/// on its own side, or stays.
struct Reconnection {
    Port cut;
    std::array<Port, 2> targets; ///< For `cut` and the port across it. Its own number means "stay".
};

/// A binary tree without a root, which may still lack some of its taxa.
class UnrootedTree {
public:
    UnrootedTree(std::size_t taxonCount, const std::array<Port, 3>& firstTaxa);

    std::size_t taxonCount() const { return taxonCount_; }
    Port portCount() const { return static_cast<Port>(across_.size()); }
    bool isTaxon(Port port) const { return port < taxonCount_; }
    Port across(Port port) const { return across_[port]; }
    /// The next of a node's three ports.
    Port next(Port port) const { return (port - taxonCount_) % 3 == 2 ? port - 2 : port + 1; }
    /// For one who enters a node through `port`, the far ends of its other two branches.
    std::array<Port, 2> beyond(Port port) const {
        return {across(next(port)), across(next(next(port)))};
    }

    void add(Port taxon, Port branch);
    void reconnect(const Reconnection& move);

    /// The port through which each node is entered from `taxon`, nearer nodes first.
    void listNodesFrom(Port taxon, std::vector<Port>& entries) const;

    // The rest need every taxon.

    /// Those of the inner branches, each with one of its ports.
    std::vector<std::pair<Split, Port>> branches() const;
    /// Sorted.
    std::vector<Split> splits() const;
    bool has(const Split& split) const;
    /// Equal for equal trees, and otherwise all but surely different.
    std::uint64_t fingerprint() const;

private:
    void link(Port one, Port other);
    void insert(Port port, Port branch);

    Port taxonCount_;
    std::vector<Port> across_;
};

} // namespace cladewise
