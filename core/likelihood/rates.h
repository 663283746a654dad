#pragma once

#include "core/likelihood/small_matrix.h"

#include <array>
#include <bitset>
#include <cstddef>
#include <stdexcept>

namespace cladewise {

inline constexpr std::size_t maxStateCount = 8;

/// A value for each of a model's states; entries past its state count are unused.
using StateVector = std::array<double, maxStateCount>;
using StateSet = std::bitset<maxStateCount>;

/// A birth-death-transition process. Several of its states may look the same to an observer.
struct Rates {
    std::size_t stateCount = 2; ///< 2, 4 or 8.
    std::array<std::size_t, maxStateCount> observed{0, 1};
    StateVector lambda{};
    StateVector mu{};
    SmallMatrix<double, maxStateCount> q{}; ///< From row to column; the diagonal is 0.

    /// diag(lambda - mu) + Q: how expected numbers of lineages grow.
    SmallMatrix<double, maxStateCount> growth() const;

    /// The highest rate of events for one lineage.
    double fastest() const;
};

/// Calls `function`, a lambda templated on a size, with `size`: a power of two from 2 to `Max`.
template <std::size_t Max, std::size_t Size = 2, class Function>
auto withFixedSize(std::size_t size, const Function& function) {
    if (size == Size) {
        return function.template operator()<Size>();
    }
    if constexpr (Size < Max) {
        return withFixedSize<Max, 2 * Size>(size, function);
    } else {
        throw std::invalid_argument("a model has 2, 4 or 8 states");
    }
}

} // namespace cladewise
