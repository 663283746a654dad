#include "core/support/taxon_set.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <numeric>

namespace cladewise {

TaxonSet& TaxonSet::operator|=(const TaxonSet& other) {
    std::ranges::transform(words_, other.words_, words_.begin(), std::bit_or());
    return *this;
}

std::size_t TaxonSet::size() const {
    return std::transform_reduce(
        words_.begin(), words_.end(), std::size_t{0}, std::plus(),
        [](std::uint64_t word) { return static_cast<std::size_t>(std::popcount(word)); });
}

std::vector<std::size_t> TaxonSet::members() const {
    std::vector<std::size_t> found;
    for (std::size_t taxon = 0; taxon < taxonCount_; ++taxon) {
        if (contains(taxon)) {
            found.push_back(taxon);
        }
    }
    return found;
}

TaxonSet TaxonSet::complement() const {
    TaxonSet others(taxonCount_);
    std::ranges::transform(words_, others.words_.begin(), std::bit_not());
    if (const std::size_t used = taxonCount_ % wordSize; used > 0) {
        others.words_.back() &= (1ULL << used) - 1;
    }
    return others;
}

bool TaxonSet::includes(const TaxonSet& other) const {
    return std::ranges::equal(words_, other.words_, [](std::uint64_t own, std::uint64_t theirs) {
        return (theirs & ~own) == 0;
    });
}

bool TaxonSet::overlaps(const TaxonSet& other) const {
    return !std::ranges::equal(words_, other.words_, [](std::uint64_t own, std::uint64_t theirs) {
        return (own & theirs) == 0;
    });
}

Split splitWithSide(const TaxonSet& side) {
    return side.contains(0) ? side.complement() : side;
}

bool isTrivial(const Split& split) {
    return split.size() < 2 || split.size() + 2 > split.taxonCount();
}

bool areCompatible(const Split& one, const Split& other) {
    return !one.overlaps(other) || one.includes(other) || other.includes(one);
}

} // namespace cladewise
