#include "core/support/scored_tree.h"

#include <algorithm>
#include <ranges>
#include <span>

namespace cladewise {
namespace {

using Slot = FitchSets::Slot;

} // namespace

ScoredTree::ScoredTree(const PackedMatrix& matrix, UnrootedTree tree, VectorWidth width)
    : tree_(std::move(tree)), firstSiteSlot_(static_cast<Slot>(4 * matrix.taxonCount)),
      firstRestSlot_(static_cast<Slot>(6 * matrix.taxonCount)),
      sets_(matrix, 8 * matrix.taxonCount, width), offset_(matrix.offset),
      sites_(2 * matrix.taxonCount), merges_(4 * matrix.taxonCount) {
    setTree(tree_);
}

void ScoredTree::setTree(UnrootedTree tree) {
    tree_ = std::move(tree);
    updateSets();
    const Port entry = entries_.front();
    merges_[entries_.size()] = {0, entry, tree_.across(entry)};
    cost_ = offset_ + sets_.costOf(std::span(merges_).first(entries_.size() + 1));
}

/// Leaves the merges towards one taxon at the front of `merges_`.
void ScoredTree::updateSets() {
    auto port = static_cast<Port>(tree_.taxonCount());
    while (!tree_.isTaxon(tree_.across(port))) {
        ++port;
    }
    tree_.listNodesFrom(tree_.across(port), entries_);
    mergeCount_ = 0;
    const auto update = [this](Port entry) {
        const auto [left, right] = tree_.beyond(entry);
        merges_[mergeCount_++] = {entry, left, right};
    };
    std::ranges::for_each(entries_ | std::views::reverse, update);
    for (const Port entry : entries_) {
        update(tree_.next(entry));
        update(tree_.next(tree_.next(entry)));
    }
    sets_.merge(std::span(merges_).first(mergeCount_));
}

/// The slots of the sets that the part behind `end` has when rooted on each of its branches. The
/// first is where it is rooted now.
FitchSets::Slots ScoredTree::listSites(Port end) {
    if (tree_.isTaxon(end)) {
        return {end, end + 1};
    }
    const std::uint32_t first = siteCount_;
    std::size_t pendingCount = 0;
    const auto addSite = [&](Port port, std::uint32_t previous, Slot rest) {
        merges_[mergeCount_++] = {firstSiteSlot_ + siteCount_, port, rest};
        entries_[pendingCount] = siteCount_;
        pendingCount += tree_.isTaxon(port) ? 0U : 1U;
        sites_[siteCount_++] = {port, previous, rest};
    };
    // Once the cut's node is gone, its two branches are one.
    const auto [one, other] = tree_.beyond(end);
    addSite(one, first, other);
    addSite(other, first + 1, one);
    for (std::size_t done = 0; done < pendingCount; ++done) {
        const std::uint32_t index = entries_[done];
        const Site site = sites_[index];
        const auto [left, right] = tree_.beyond(site.port);
        for (const auto& [child, sister] : {std::pair(left, right), std::pair(right, left)}) {
            merges_[mergeCount_++] = {firstRestSlot_ + siteCount_, site.rest, sister};
            addSite(child, index, firstRestSlot_ + siteCount_);
        }
    }
    return {firstSiteSlot_ + first + 1, firstSiteSlot_ + siteCount_};
}

std::span<ScoredTree::Option> ScoredTree::bisect(Port cut, Cost limit) {
    cut_ = cut;
    siteCount_ = 0;
    mergeCount_ = 0;
    entries_.resize(tree_.taxonCount());
    FitchSets::Slots near = listSites(cut);
    FitchSets::Slots far = listSites(tree_.across(cut));
    sets_.merge(std::span(merges_).first(mergeCount_));
    // The inner loop is over the far part, and should be the long one.
    if (near.end - near.first > far.end - far.first) {
        std::swap(near, far);
        cut_ = tree_.across(cut);
    }
    const std::array present{FitchSets::Merge{0, near.first, far.first}};
    const Cost ofParts = cost_ - sets_.costOf(present);
    sets_.findPairs(near, far, limit - ofParts, options_);
    examinedCount_ += std::size_t{near.end - near.first} * (far.end - far.first);
    for (Option& option : options_) {
        option.cost += ofParts;
    }
    return options_;
}

Reconnection ScoredTree::moveOf(const Option& option) const {
    const auto targetOf = [this](Port end, Slot slot) {
        const std::uint32_t index = slot - firstSiteSlot_;
        return tree_.isTaxon(end) || sites_[index].previous == index ? end : sites_[index].port;
    };
    return {cut_, {targetOf(cut_, option.near), targetOf(tree_.across(cut_), option.far)}};
}

UnrootedTree ScoredTree::treeWith(const Option& option) const {
    UnrootedTree changed = tree_;
    changed.reconnect(moveOf(option));
    return changed;
}

void ScoredTree::markLostBranches(const Option& option, std::vector<bool>& isLost) const {
    for (const Slot slot : {option.near, option.far}) {
        if (slot < firstSiteSlot_) {
            continue;
        }
        for (std::uint32_t index = slot - firstSiteSlot_; sites_[index].previous != index;) {
            index = sites_[index].previous;
            isLost[sites_[index].port] = isLost[tree_.across(sites_[index].port)] = true;
        }
    }
}

void ScoredTree::take(const Option& option) {
    const Reconnection move = moveOf(option);
    if (move.targets != std::array{cut_, tree_.across(cut_)}) {
        tree_.reconnect(move);
        cost_ = option.cost;
        updateSets();
    }
}

} // namespace cladewise
