#include "core/analysis/preparation/clade_names.h"

#include "core/analysis/preparation/genera.h"
#include "core/analysis/preparation/name_index.h"
#include "core/formats/input_text.h"
#include "core/tree/topology.h"

#include <algorithm>

namespace cladewise {
namespace {

QString inventName(const Tree& tree, const Genera& genera, NodeIndex node) {
    // A label that starts with no letter is a support value.
    if (QString label = nodeName(tree, node); !label.isEmpty() && label.front().isLetter()) {
        return label;
    }
    const std::span<const NodeIndex> tips = tipsBelow(tree, node);
    const QString first = nodeName(tree, tips.front());
    if (const Genera::Genus* genus = genera.find(first); std::ranges::equal(genus->tips, tips)) {
        return genus->name;
    }
    return Input::tr("%1 and allies").arg(first);
}

} // namespace

std::map<NodeIndex, std::string> nameClades(const Tree& tree, const Census& census) {
    std::map<NodeIndex, std::string> names;
    if (census.clades.empty()) {
        return names;
    }
    const Genera genera(tree);
    NodeIndex previousEnd = 0;
    for (const auto& [node, name] : census.clades) {
        if (node >= previousEnd) {
            names[node] = (name.isEmpty() ? inventName(tree, genera, node) : name).toStdString();
            previousEnd = tree.subtreeEnd(node);
        }
    }
    return names;
}

} // namespace cladewise
