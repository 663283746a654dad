#pragma once

#include "core/support/characters.h"
#include "core/support/taxon_set.h"

#include <array>
#include <optional>

namespace cladewise {

/// One bit for each of 256 characters: whether it may be in one state.
struct alignas(32) Plane {
    static constexpr std::size_t wordCount = 4;
    using Bits = std::uint64_t __attribute__((vector_size(8 * wordCount)));

    Bits bits;
};

/// Weighted characters, sliced into bits.
struct PackedMatrix {
    struct Block {
        std::size_t stateCount;
        std::array<Cost, Plane::wordCount> weights; ///< The characters of a word share one.
        std::vector<Plane> planes;                  ///< By taxon, then by state.
    };

    /// A `required` split becomes a character that outweighs all others in any one move. A tree
    /// that has the split costs no more for it.
    PackedMatrix(const Characters& characters, Criterion criterion, const Copies& copies,
                 const std::optional<Split>& required = {});

    std::size_t taxonCount;
    std::vector<Block> blocks; ///< At least one. Those with fewest states come first.
    Cost offset = 0;           ///< To be added to every tree's cost.
};

} // namespace cladewise
