#include "core/support/fitch_sets.h"

#include <bit>
#include <span>

namespace cladewise {
namespace {

using Block = PackedMatrix::Block;
using Pair = FitchSets::Pair;
using Weights = decltype(Block::weights);

/// Calls `kernel` with a block's number of states: for the usual ones, as a constant that unrolls
/// its loops.
template <class Kernel>
void withStateCount(const Block& block, const Kernel& kernel) {
    switch (block.stateCount) {
    case 2:
        return kernel(std::integral_constant<std::size_t, 2>());
    case 3:
        return kernel(std::integral_constant<std::size_t, 3>());
    case 4:
        return kernel(std::integral_constant<std::size_t, 4>());
    default:
        return kernel(block.stateCount);
    }
}

/// A plane is as wide as the widest lanes; the compiler divides it for narrower ones.
template <class Kernel>
void runAtWidth(VectorWidth width, const Kernel& kernel) {
    runInLanes(width, [&]<class Lanes>() { kernel(); });
}

/// The characters in which two sets share no state.
Plane disjoint(const Plane* left, const Plane* right, std::size_t states) {
    Plane shared{};
    for (std::size_t state = 0; state < states; ++state) {
        shared.bits |= left[state].bits & right[state].bits;
    }
    return {~shared.bits};
}

Cost weighed(const Plane& steps, const Weights& weights) {
    Cost cost = 0;
    for (std::size_t word = 0; word < Plane::wordCount; ++word) {
        cost += weights[word] * std::popcount(steps.bits[word]);
    }
    return cost;
}

void listPairs(const Block& block, FitchSets::Slot near, FitchSets::Slots far, Cost limit,
               std::vector<Pair>& pairs) {
    withStateCount(block, [&](auto states) {
        const Weights weights = block.weights;
        const Plane* planes = block.planes.data();
        for (FitchSets::Slot other = far.first; other < far.end; ++other) {
            const Cost cost =
                weighed(disjoint(planes + near * states, planes + other * states, states), weights);
            if (cost <= limit) [[unlikely]] {
                pairs.push_back({near, other, cost});
            }
        }
    });
}

/// Adds a block's cost to the pairs from `first` on, and drops those that it takes past the limit.
void siftPairs(const Block& block, std::size_t first, Cost limit, std::vector<Pair>& pairs) {
    withStateCount(block, [&](auto states) {
        const Weights weights = block.weights;
        const Plane* planes = block.planes.data();
        std::size_t kept = first;
        for (Pair pair : std::span(pairs).subspan(first)) {
            pair.cost += weighed(
                disjoint(planes + pair.near * states, planes + pair.far * states, states), weights);
            pairs[kept] = pair;
            kept += pair.cost <= limit ? 1 : 0;
        }
        pairs.resize(kept);
    });
}

} // namespace

FitchSets::FitchSets(const PackedMatrix& matrix, std::size_t slotCount, VectorWidth width)
    : blocks_(matrix.blocks), width_(width) {
    for (Block& block : blocks_) {
        block.planes.resize(slotCount * block.stateCount);
    }
}

void FitchSets::merge(std::span<const Merge> merges) {
    runAtWidth(width_, [&] {
        for (Block& block : blocks_) {
            withStateCount(block, [merges, planes = block.planes.data()](auto states) {
                for (const Merge& each : merges) {
                    const Plane* left = planes + each.left * states;
                    const Plane* right = planes + each.right * states;
                    Plane* result = planes + each.result * states;
                    const Plane steps = disjoint(left, right, states);
                    for (std::size_t state = 0; state < states; ++state) {
                        result[state].bits = (left[state].bits & right[state].bits) |
                                             (steps.bits & (left[state].bits | right[state].bits));
                    }
                }
            });
        }
    });
}

Cost FitchSets::costOf(std::span<const Merge> merges) const {
    Cost cost = 0;
    runAtWidth(width_, [&] {
        for (const Block& block : blocks_) {
            const std::size_t states = block.stateCount;
            for (const Merge& each : merges) {
                cost += weighed(disjoint(&block.planes[each.left * states],
                                         &block.planes[each.right * states], states),
                                block.weights);
            }
        }
    });
    return cost;
}

void FitchSets::findPairs(Slots near, Slots far, Cost limit, std::vector<Pair>& pairs) const {
    pairs.clear();
    runAtWidth(width_, [&] {
        for (Slot slot = near.first; slot < near.end; ++slot) {
            const std::size_t first = pairs.size();
            listPairs(blocks_.front(), slot, far, limit, pairs);
            for (std::size_t block = 1; block < blocks_.size() && pairs.size() > first; ++block) {
                siftPairs(blocks_[block], first, limit, pairs);
            }
        }
    });
}

} // namespace cladewise
