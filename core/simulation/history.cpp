#include "core/simulation/history.h"

#include <algorithm>

namespace cladewise {

History::History(const SimulatedTree& living) {
    const Tree& tree = living.tree;
    for (const NodeIndex node : tree.nodes()) {
        const double start = node == 0 ? 0 : living.stemAge - tree.age(tree.parent(node));
        stretches_.push_back({tree.parent(node), start, living.stemAge - tree.age(node),
                              living.states[node], tree.isTip(node)});
    }
}

void History::restart(Lineage first, std::size_t state) {
    stretches_.clear();
    isWhole_ = true;
    begin(first, {noNode, 0, 0, state});
}

void History::begin(Lineage lineage, const Stretch& stretch) {
    current_.resize(std::max<std::size_t>(current_.size(), lineage + 1));
    current_[lineage] = stretches_.size();
    stretches_.push_back(stretch);
}

void History::record(Lineage lineage, double time, std::initializer_list<Lineage> successors,
                     std::size_t state) {
    isWhole_ = isWhole_ && stretches_.size() < mostStretches;
    if (!isWhole_) {
        return;
    }
    const NodeIndex ended = current_[lineage];
    stretches_[ended].end = time;
    stretches_[ended].isAlive = false;
    for (const Lineage successor : successors) {
        begin(successor, {ended, time, time, state});
    }
}

void History::finish(double time) {
    for (Stretch& stretch : stretches_) {
        stretch.end = stretch.isAlive ? time : stretch.end;
    }
}

} // namespace cladewise
