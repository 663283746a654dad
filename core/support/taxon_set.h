#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

namespace cladewise {

/// Some of the taxa numbered from 0 to `taxonCount` - 1.
class TaxonSet {
public:
    explicit TaxonSet(std::size_t taxonCount = 0)
        : taxonCount_(taxonCount), words_((taxonCount + wordSize - 1) / wordSize) {}

    void insert(std::size_t taxon) { words_[taxon / wordSize] |= 1ULL << (taxon % wordSize); }
    bool contains(std::size_t taxon) const {
        return (words_[taxon / wordSize] >> (taxon % wordSize) & 1) != 0;
    }
    TaxonSet& operator|=(const TaxonSet& other);

    std::size_t taxonCount() const { return taxonCount_; }
    std::size_t size() const;
    std::vector<std::size_t> members() const;
    TaxonSet complement() const;
    bool includes(const TaxonSet& other) const;
    bool overlaps(const TaxonSet& other) const;

    bool operator==(const TaxonSet&) const = default;
    std::strong_ordering operator<=>(const TaxonSet&) const = default;

private:
    static constexpr std::size_t wordSize = 64;

    std::size_t taxonCount_;
    std::vector<std::uint64_t> words_;
};

/// A branch of an unrooted tree, as the taxa on the side without taxon 0.
using Split = TaxonSet;
using SplitValues = std::map<Split, double>;

Split splitWithSide(const TaxonSet& side);

/// Whether every tree has it.
bool isTrivial(const Split& split);

/// Whether one tree can have both.
bool areCompatible(const Split& one, const Split& other);

} // namespace cladewise
