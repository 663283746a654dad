#include "core/support/cladogram.h"

#include <algorithm>
#include <functional>
#include <ranges>

namespace cladewise {
namespace {

std::size_t firstOf(const TaxonSet& outgroup) {
    return outgroup.size() == 0 ? 0 : outgroup.members().front();
}

/// The largest side of a split that holds the outgroup's first taxon, and none but its members.
TaxonSet basalSide(std::span<const Split> splits, const TaxonSet& outgroup,
                   std::size_t taxonCount) {
    const std::size_t first = firstOf(outgroup);
    TaxonSet basal(taxonCount);
    basal.insert(first);
    for (const Split& split : splits) {
        const TaxonSet side = split.contains(first) ? split : split.complement();
        if (side.size() > basal.size() && side.size() <= outgroup.size() &&
            outgroup.includes(side)) {
            basal = side;
        }
    }
    return basal;
}

/// Every node's taxa, largest first.
std::vector<TaxonSet> cladesOf(std::span<const Split> splits, const TaxonSet& basal) {
    const TaxonSet none(basal.taxonCount());
    std::vector<TaxonSet> clades{none.complement(), basal, basal.complement()};
    for (const Split& split : splits) {
        const bool isClade = basal.includes(split) || !basal.overlaps(split);
        clades.push_back(isClade ? split : split.complement());
    }
    for (std::size_t taxon = 0; taxon < basal.taxonCount(); ++taxon) {
        clades.emplace_back(none).insert(taxon);
    }
    std::ranges::sort(clades, [](const TaxonSet& one, const TaxonSet& other) {
        return one.size() != other.size() ? one.size() > other.size() : one > other;
    });
    clades.erase(std::ranges::unique(clades).begin(), clades.end());
    return clades;
}

} // namespace

Cladogram cladogramOf(std::span<const Split> splits, const std::vector<std::string>& taxa,
                      const TaxonSet& outgroup) {
    const std::vector<TaxonSet> clades = cladesOf(splits, basalSide(splits, outgroup, taxa.size()));
    std::vector<std::vector<std::size_t>> children(clades.size());
    std::vector<std::size_t> innermost(taxa.size());
    for (std::size_t clade = 1; clade < clades.size(); ++clade) {
        const std::vector<std::size_t> members = clades[clade].members();
        children[innermost[members.front()]].push_back(clade);
        for (const std::size_t taxon : members) {
            innermost[taxon] = clade;
        }
    }
    std::vector<Tree::Node> nodes;
    std::vector<Split> ofNodes;
    std::vector<std::pair<std::size_t, NodeIndex>> pending{{0, noNode}};
    while (!pending.empty()) {
        const auto [clade, parent] = pending.back();
        pending.pop_back();
        for (const std::size_t child : children[clade]) {
            pending.emplace_back(child, nodes.size());
        }
        nodes.push_back(
            {parent, 0, children[clade].empty() ? taxa[clades[clade].members().front()] : ""});
        ofNodes.push_back(splitWithSide(clades[clade]));
    }
    for (const Tree::Node& node : nodes | std::views::drop(1) | std::views::reverse) {
        nodes[node.parent].age = std::max(nodes[node.parent].age, node.age + 1);
    }
    return {Tree(std::move(nodes)), std::move(ofNodes)};
}

TaxonSet cladeOf(const Split& split, const TaxonSet& outgroup) {
    const TaxonSet inner = split.contains(firstOf(outgroup)) ? split.complement() : split;
    const TaxonSet outer = inner.complement();
    return outer.size() < outgroup.size() && outgroup.includes(outer) ? outer : inner;
}

std::vector<Split> splitsOfNodes(std::span<const NodeIndex> parents,
                                 std::span<const std::size_t> taxa, std::size_t taxonCount) {
    std::vector<Split> splits(parents.size(), Split(taxonCount));
    for (NodeIndex node = parents.size(); node-- > 0;) {
        if (taxa[node] != noTaxon) {
            splits[node].insert(taxa[node]);
        }
        if (node > 0) {
            splits[parents[node]] |= splits[node];
        }
        splits[node] = splitWithSide(splits[node]);
    }
    return splits;
}

} // namespace cladewise
