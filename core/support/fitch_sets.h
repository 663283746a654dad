#pragma once

#include "core/base/lanes.h"
#include "core/support/packed_matrix.h"

namespace cladewise {

/// Numbered slots that hold Fitch's sets of states for every character. The first are the taxa's.
class FitchSets {
public:
    using Slot = std::uint32_t;

    /// Where two sets share states, the result has those; otherwise it has all of both, for a step.
    struct Merge {
        Slot result;
        Slot left;
        Slot right;
    };

    struct Slots {
        Slot first;
        Slot end;
    };

    struct Pair {
        Slot near;
        Slot far;
        Cost cost;
    };

    FitchSets(const PackedMatrix& matrix, std::size_t slotCount, VectorWidth width);

    /// In order.
    void merge(std::span<const Merge> merges);
    /// The cost of merges that are done.
    Cost costOf(std::span<const Merge> merges) const;

    /// Lists each pair of a near and a far slot that it costs at most `limit` to merge.
    void findPairs(Slots near, Slots far, Cost limit, std::vector<Pair>& pairs) const;

private:
    std::vector<PackedMatrix::Block> blocks_;
    VectorWidth width_;
};

} // namespace cladewise
