#include "core/simulation/incomplete_knowledge.h"

#include "core/data/pooling.h"
#include "core/data/tally.h"
#include "core/simulation/variates.h"
#include "core/tree/dating.h"
#include "core/tree/topology.h"

#include <algorithm>
#include <cmath>

namespace cladewise {
namespace {

std::size_t tipsToKeep(const Tree& tree, double completeness) {
    const auto wanted =
        static_cast<std::size_t>(std::lround(completeness * static_cast<double>(tree.tipCount())));
    return std::min(std::max<std::size_t>(wanted, 2), tree.tipCount());
}

Phylogram phylogramOf(const Tree& tree) {
    Phylogram phylogram;
    for (const NodeIndex node : tree.nodes()) {
        phylogram.push_back({.parent = tree.parent(node),
                             .length = node == 0 ? 0 : tree.age(tree.parent(node)) - tree.age(node),
                             .name = tree.name(node),
                             .origin = node});
    }
    return phylogram;
}

} // namespace

SkeletalTree skeletalTree(const DataSet& complete, const DataSet& hidden, double completeness,
                          RandomEngine& random) {
    const Tree& tree = complete.tree;
    std::vector<NodeIndex> dropped = drawOrder(tree.tipCount(), random);
    dropped.resize(tree.tipCount() - tipsToKeep(tree, completeness));
    std::ranges::transform(dropped, dropped.begin(),
                           [&](std::size_t tip) { return tree.tips()[tip]; });
    std::ranges::sort(dropped);

    Phylogram kept = withoutTips(phylogramOf(tree), dropped);
    std::vector<Composition> truths;
    std::vector<Composition> known;
    for (const Branch& branch : kept) {
        truths.push_back(complete.compositions[branch.origin]);
        known.push_back(hidden.compositions[branch.origin]);
    }
    SkeletalTree skeletal{{datedTree(std::move(kept)), std::move(known)}, {}};
    const Tally all = tally(tree, complete.compositions);
    const Tally sampled = tally(skeletal.data.tree, truths);
    for (std::size_t state = 0; state < observedStateCount; ++state) {
        skeletal.sampling[state] = sampled.known[state] > 0
                                       ? sampled.known[state] / all.known[state]
                                       : sampled.species / all.species;
    }
    return skeletal;
}

DataSet unresolvedTree(const DataSet& complete, double completeness, RandomEngine& random) {
    // A node is resolved once two exemplars descend from it. Each child of it that is not becomes a
    // tip: the clade of an exemplar, or of orphans of which one is taken.
    const Tree& tree = complete.tree;
    std::vector<int> exemplars(tree.nodeCount());
    std::size_t tipCount = 1;
    for (const std::size_t tip : drawOrder(tree.tipCount(), random)) {
        if (tipCount >= tipsToKeep(tree, completeness)) {
            break;
        }
        for (NodeIndex node = tree.tips()[tip]; node != noNode && exemplars[node] < 2;
             node = tree.parent(node)) {
            tipCount += ++exemplars[node] == 2 ? 1U : 0U;
        }
    }
    std::vector<NodeIndex> clades;
    std::ranges::copy_if(tree.nodes(), std::back_inserter(clades), [&](NodeIndex node) {
        return node > 0 && exemplars[node] < 2 && exemplars[tree.parent(node)] == 2;
    });
    return withUnresolvedClades(complete, clades);
}

DataSet withUnresolvedClades(const DataSet& complete, const std::vector<NodeIndex>& clades) {
    std::map<NodeIndex, std::string> names;
    for (const NodeIndex clade : clades) {
        names[clade] = complete.tree.name(tipsBelow(complete.tree, clade).front());
    }
    CollapsedTree collapsed = collapse(complete.tree, names);
    std::vector<Composition> compositions(collapsed.tree.nodeCount());
    for (const NodeIndex tip : collapsed.tree.tips()) {
        compositions[tip] = noSpecies;
        for (const NodeIndex species : tipsBelow(complete.tree, collapsed.sourceNodes[tip])) {
            compositions[tip] = pooled(compositions[tip], complete.compositions[species]);
        }
    }
    return {std::move(collapsed.tree), std::move(compositions)};
}

DataSet withHiddenStates(DataSet complete, double probability, RandomEngine& random) {
    for (const NodeIndex tip : complete.tree.tips()) {
        if (drawUniform(random) < probability) {
            complete.compositions[tip].known = {};
        }
    }
    return complete;
}

} // namespace cladewise
