#pragma once

#include "core/likelihood/small_matrix.h"

#include <array>
#include <cstddef>

namespace cladewise {

/// Radau IIA collocation on [0, 1] (Hairer & Wanner 1996, IV.5): of order 15, and stable however
/// fast the transitions are. The last node is 1.
struct Radau {
    static constexpr std::size_t nodeCount = 8;
    using Values = std::array<double, nodeCount>;

    static const Radau& rule();

    /// About the last two Chebyshev coefficients of the polynomial through `start` and `values`.
    std::array<double, 2> lastCoefficients(double start, const double* values) const;

    Values nodes;
    SmallMatrix<double, nodeCount> integrals; ///< Takes values at nodes to integrals up to nodes.

private:
    Radau();

    Values differenceWeights_;
};

} // namespace cladewise
