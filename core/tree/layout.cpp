#include "core/tree/layout.h"

#include <numeric>

namespace cladewise {

std::vector<NodePlace> layOut(const Tree& tree, std::span<const double> tipHeights) {
    std::vector<NodePlace> places(tree.nodeCount());
    double top = 0;
    for (std::size_t row = 0; row < tree.tipCount(); ++row) {
        const double bottom = top + tipHeights[row];
        const double middle = std::midpoint(top, bottom);
        places[tree.tips()[row]] = {top, bottom, middle, middle, middle};
        top = bottom;
    }
    for (NodeIndex node = tree.nodeCount(); node-- > 0;) {
        if (!tree.isTip(node)) {
            const std::vector<NodeIndex> children = tree.children(node);
            const NodePlace& first = places[children.front()];
            const NodePlace& last = places[children.back()];
            places[node] = {first.top, last.bottom, std::midpoint(first.branch, last.branch),
                            first.branch, last.branch};
        }
    }
    return places;
}

} // namespace cladewise
