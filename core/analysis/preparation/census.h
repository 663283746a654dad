#pragma once

#include "core/data/composition.h"
#include "core/tree/tree.h"

#include <QString>

#include <map>
#include <vector>

namespace cladewise {

/// Where on the loaded tree the species are, and which of its nodes become unresolved clades.
struct Census {
    /// For each node, the species placed right there. Those at an internal node are missing from
    /// the tree, and count only if a clade takes the node in.
    std::vector<Composition> species;
    /// The nodes to collapse, each with its name if it has one yet.
    std::map<NodeIndex, QString> clades;
    /// For each node, whether some table or edit says what it stands for.
    std::vector<bool> described;

    /// Each tip is one species of unknown state.
    explicit Census(const Tree& tree);

    void add(NodeIndex node, const Composition& more);
    /// A tip named after a genus or family stands for its members, and is no species itself.
    void makePlaceholder(NodeIndex tip);
    /// For each node, whether it is a clade or lies in one.
    std::vector<bool> insideClades(const Tree& tree) const;
};

} // namespace cladewise
