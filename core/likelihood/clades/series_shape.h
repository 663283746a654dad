#pragma once

#include "core/data/composition.h"

#include <cstddef>
#include <vector>

namespace cladewise {

/// A term of G's power series: so many species in the major state, and in the other.
struct SeriesTerm {
    std::size_t row;    ///< Species in the minor state.
    std::size_t column; ///< Species in the major state.

    auto operator<=>(const SeriesTerm&) const = default;
};

/// The terms that some clades need: their own, and all that have no more of either state.
struct SeriesShape {
    /// Products are summed for this many columns at once.
    static constexpr std::size_t blockSize = 4;

    /// Adds what `clade` needs, where columns count species in `majorState`.
    void include(const Composition& clade, std::size_t majorState);

    /// The work of one step in time, in rough microseconds.
    double stepCost() const;

    std::vector<std::size_t> rowLengths; ///< They never grow from one row to the next.
};

} // namespace cladewise
