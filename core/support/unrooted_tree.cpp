#include "core/support/unrooted_tree.h"

#include <algorithm>
#include <ranges>

namespace cladewise {
namespace {

/// SplitMix64.
std::uint64_t scrambled(std::uint64_t value) {
    value += 0x9E3779B97F4A7C15;
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9;
    value = (value ^ value >> 27) * 0x94D049BB133111EB;
    return value ^ value >> 31;
}

/// Calls `visit` with each node's entry from taxon 0, and the sum of `ofTaxon` over all beyond it.
template <class OfTaxon, class Visit>
void sumTowardsFirstTaxon(const UnrootedTree& tree, const OfTaxon& ofTaxon, const Visit& visit) {
    std::vector<Port> entries;
    tree.listNodesFrom(0, entries);
    std::vector<std::uint64_t> sums(tree.portCount());
    for (Port taxon = 0; tree.isTaxon(taxon); ++taxon) {
        sums[taxon] = ofTaxon(taxon);
    }
    for (const Port entry : entries | std::views::reverse) {
        const auto [left, right] = tree.beyond(entry);
        sums[entry] = sums[left] + sums[right];
        visit(sums[entry]);
    }
}

} // namespace

UnrootedTree::UnrootedTree(std::size_t taxonCount, const std::array<Port, 3>& firstTaxa)
    : taxonCount_(static_cast<Port>(taxonCount)), across_(taxonCount + 3) {
    for (Port port = taxonCount_; const Port taxon : firstTaxa) {
        link(taxon, port++);
    }
}

void UnrootedTree::link(Port one, Port other) {
    across_[one] = other;
    across_[other] = one;
}

void UnrootedTree::insert(Port port, Port branch) {
    link(next(next(port)), across(branch));
    link(next(port), branch);
}

void UnrootedTree::add(Port taxon, Port branch) {
    const Port port = portCount();
    across_.resize(across_.size() + 3);
    link(taxon, port);
    insert(port, branch);
}

void UnrootedTree::reconnect(const Reconnection& move) {
    const std::array ends{move.cut, across(move.cut)};
    for (std::size_t side = 0; side < ends.size(); ++side) {
        if (move.targets[side] != ends[side]) {
            const auto [left, right] = beyond(ends[side]);
            link(left, right);
            insert(ends[side], move.targets[side]);
        }
    }
}

void UnrootedTree::listNodesFrom(Port taxon, std::vector<Port>& entries) const {
    const std::size_t nodeCount = (portCount() - taxonCount_) / 3;
    entries.resize(nodeCount + 1);
    entries[0] = across(taxon);
    for (std::size_t done = 0, count = 1; count < nodeCount; ++done) {
        for (const Port port : beyond(entries[done])) {
            entries[count] = port; // Written in any case, since a branch would be mispredicted.
            count += isTaxon(port) ? 0U : 1U;
        }
    }
    entries.pop_back();
}

std::vector<std::pair<Split, Port>> UnrootedTree::branches() const {
    std::vector<Port> entries;
    listNodesFrom(0, entries);
    std::vector<std::pair<Split, Port>> found;
    std::vector<std::size_t> placeOf(portCount());
    for (const Port entry : entries | std::views::drop(1) | std::views::reverse) {
        Split split(taxonCount_);
        for (const Port port : beyond(entry)) {
            if (isTaxon(port)) {
                split.insert(port);
            } else {
                split |= found[placeOf[port]].first;
            }
        }
        placeOf[entry] = found.size();
        found.emplace_back(std::move(split), entry);
    }
    return found;
}

std::vector<Split> UnrootedTree::splits() const {
    std::vector<Split> found;
    for (auto& [split, port] : branches()) {
        found.push_back(std::move(split));
    }
    std::ranges::sort(found);
    return found;
}

bool UnrootedTree::has(const Split& split) const {
    const std::size_t size = split.size();
    bool isFound = false;
    sumTowardsFirstTaxon(
        *this, [&](Port taxon) { return split.contains(taxon) ? 1 : taxonCount_; },
        [&](std::uint64_t sum) { isFound |= sum == size; });
    return isFound;
}

std::uint64_t UnrootedTree::fingerprint() const {
    std::uint64_t total = 0;
    sumTowardsFirstTaxon(*this, scrambled, [&](std::uint64_t sum) { total += scrambled(sum); });
    return total;
}

} // namespace cladewise
