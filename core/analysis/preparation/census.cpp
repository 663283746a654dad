#include "core/analysis/preparation/census.h"

#include "core/data/pooling.h"

namespace cladewise {

Census::Census(const Tree& tree)
    : species(tree.nodeCount(), noSpecies), described(tree.nodeCount()) {
    for (const NodeIndex tip : tree.tips()) {
        species[tip] = Composition{};
    }
}

void Census::add(NodeIndex node, const Composition& more) {
    species[node] = pooled(species[node], more);
}

void Census::makePlaceholder(NodeIndex tip) {
    species[tip] = noSpecies;
    described[tip] = true;
}

std::vector<bool> Census::insideClades(const Tree& tree) const {
    std::vector<bool> inside(tree.nodeCount());
    for (const NodeIndex node : tree.nodes()) {
        inside[node] = (node > 0 && inside[tree.parent(node)]) || clades.contains(node);
    }
    return inside;
}

} // namespace cladewise
