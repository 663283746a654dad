#pragma once

#include "core/data/composition.h"
#include "core/likelihood/rates.h"

#include <array>
#include <cstddef>

namespace cladewise {

/// The equations of a lineage's generating function.
///
/// Let F_i(x, y; t) generate the numbers of sampled descendants in each observed state of a
/// lineage in state i. Then u = 1 - F obeys eq. 1b, as 1 - E does, but from other initial values:
///     du/dt = source + linear u - lambda u^2,    u_i(0) = f (1 - x), or f (1 - y) in state 1.
///
/// A split system has a second variable v for each state, whose square is v (v + 2 u).
struct BranchingSystem {
    static constexpr std::size_t maxSize = 2 * maxStateCount;
    using Vector = std::array<double, maxSize>;

    BranchingSystem(const Rates& rates, const std::array<double, observedStateCount>& fractions);

    /// The states that a lineage in `state` can come to, itself included.
    StateSet reachableFrom(std::size_t state) const;

    /// Whether a lineage in `state` can leave `clade` at all.
    bool canProduce(std::size_t state, const Composition& clade) const;

    /// With the other states silenced, so that their singularities constrain no contour.
    BranchingSystem restrictedTo(const StateSet& states) const;

    /// Where a clade needs a very rare transition, histories without one swamp its coefficient.
    /// These two systems count the histories with no transition slower than `rate`, and those
    /// with at least one. Each keeps its own relative precision, and their sum is the whole.
    bool hasLinkBelow(double rate) const;
    BranchingSystem withoutLinksBelow(double rate) const;
    BranchingSystem throughLinksBelow(double rate) const;

    /// Where the variables end up after a long time.
    Vector fixedPoint() const;

    bool isSplit() const { return size > stateCount; }

    /// The variable whose coefficients are wanted for `state`.
    std::size_t outputOf(std::size_t state) const { return size - stateCount + state; }

    std::size_t stateCount;
    std::size_t size; ///< Variables.
    double fastest;   ///< The highest rate of events for one lineage.
    std::array<std::size_t, maxSize> observed{};
    Vector sampling{};
    Vector source{};
    Vector lambda{};
    SmallMatrix<double, maxSize> linear{};
};

} // namespace cladewise
