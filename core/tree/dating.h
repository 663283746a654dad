#pragma once

#include "core/tree/tree.h"

#include <optional>
#include <string>
#include <vector>

namespace cladewise {

/// A node as tree files give it, with the length of the branch that leads to it.
struct Branch {
    NodeIndex parent = noNode;
    std::optional<double> length;
    std::string name;
};

/// A tree with lengths instead of ages, in preorder.
using Phylogram = std::vector<Branch>;

bool isTip(const Phylogram& phylogram, NodeIndex node);

/// Drops the root's stem and joins the two branches at each node that has one child.
Phylogram withoutSingleChildNodes(Phylogram phylogram);

/// How far a phylogram's tips are from lying at one time.
struct TipDepths {
    std::vector<double> depths; ///< Each node's distance from the root.
    double height = 0;          ///< Of the farthest tip.
    double spread = 0;          ///< From the nearest tip to the farthest.
    bool withinRounding = true;
};

/// Every branch but the root's must have a length.
TipDepths measureTipDepths(const Phylogram& phylogram);

/// Puts all tips at the present. Every branch but the root's must have a length of at least 0.
Tree datedTree(Phylogram phylogram);

} // namespace cladewise
