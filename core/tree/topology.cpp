#include "core/tree/topology.h"

#include <algorithm>
#include <utility>

namespace cladewise {

std::span<const NodeIndex> tipsBelow(const Tree& tree, NodeIndex node) {
    return {std::ranges::lower_bound(tree.tips(), node),
            std::ranges::lower_bound(tree.tips(), tree.subtreeEnd(node))};
}

NodeIndex commonAncestor(const Tree& tree, NodeIndex one, NodeIndex other) {
    const NodeIndex first = std::min(one, other);
    const NodeIndex last = std::max(one, other);
    // Climbing from both costs only the shorter path, which matters on a ladder.
    for (;; one = tree.parent(one), other = tree.parent(other)) {
        for (const NodeIndex node : {one, other}) {
            if (node <= first && last < tree.subtreeEnd(node)) {
                return node;
            }
        }
    }
}

std::vector<NodeIndex> polytomies(const Tree& tree) {
    std::vector<NodeIndex> found;
    for (const NodeIndex node : tree.nodes()) {
        if (tree.children(node).size() > 2) {
            found.push_back(node);
        }
    }
    return found;
}

CollapsedTree collapse(const Tree& tree, const std::map<NodeIndex, std::string>& newTips) {
    std::vector<Tree::Node> nodes;
    std::vector<NodeIndex> sourceNodes;
    std::vector<NodeIndex> newIndex(tree.nodeCount());
    for (NodeIndex node = 0; node < tree.nodeCount();) {
        const NodeIndex parent = node == 0 ? noNode : newIndex[tree.parent(node)];
        newIndex[node] = nodes.size();
        sourceNodes.push_back(node);
        if (const auto newTip = newTips.find(node); newTip != newTips.end()) {
            nodes.push_back({parent, 0, newTip->second});
            node = tree.subtreeEnd(node);
        } else {
            nodes.push_back({parent, tree.age(node), tree.name(node)});
            ++node;
        }
    }
    return {Tree(std::move(nodes)), std::move(sourceNodes)};
}

} // namespace cladewise
