#pragma once

#include <cstddef>
#include <limits>
#include <ranges>
#include <string>
#include <vector>

namespace cladewise {

using NodeIndex = std::size_t;
inline constexpr NodeIndex noNode = std::numeric_limits<NodeIndex>::max();

/// A rooted, dated tree as parallel arrays.
///
/// Nodes are in preorder: the root is 0, and a node's descendants follow it without a gap. So a
/// forward loop meets parents first, and a backward loop meets children first.
/// Tips have age 0, and no node is older than its parent.
class Tree {
public:
    struct Node {
        NodeIndex parent = noNode;
        double age = 0;   ///< Time before the present.
        std::string name; ///< UTF-8. Often empty for an internal node.
    };

    /// Throws std::invalid_argument, stating the rule, if `nodes` break an invariant.
    explicit Tree(std::vector<Node> nodes);

    std::size_t nodeCount() const { return parent_.size(); }
    std::size_t tipCount() const { return tips_.size(); }
    auto nodes() const { return std::views::iota(NodeIndex{0}, nodeCount()); }
    const std::vector<NodeIndex>& tips() const { return tips_; }

    NodeIndex parent(NodeIndex node) const { return parent_[node]; }
    double age(NodeIndex node) const { return age_[node]; }
    const std::string& name(NodeIndex node) const { return name_[node]; }
    double rootAge() const { return age_.front(); }

    /// One past the last descendant of `node`.
    NodeIndex subtreeEnd(NodeIndex node) const { return subtreeEnd_[node]; }
    bool isTip(NodeIndex node) const { return subtreeEnd_[node] == node + 1; }
    std::vector<NodeIndex> children(NodeIndex node) const;

private:
    std::vector<NodeIndex> parent_;
    std::vector<NodeIndex> subtreeEnd_;
    std::vector<double> age_;
    std::vector<std::string> name_;
    std::vector<NodeIndex> tips_;
};

} // namespace cladewise
