#pragma once

#include "core/likelihood/clades/generating_function.h"

#include <span>
#include <vector>

namespace cladewise {

/// The radius at which clades of N species weigh most in G(z e^tilt, z): about 1 / N inside the
/// nearest singularity. A contour near it loses the fewest digits.
struct Saddle {
    double tilt = 0;      ///< ln(x / y).
    double logRadius = 0; ///< ln z.

    /// For each state, ln of G / z^N there. With p_j the probability of j species in state 0 and
    /// N - j in state 1, it bounds sum_j p_j e^(tilt j), and is seldom far above.
    StateVector logBound{};
};

/// Completes `saddles`, whose tilts are set, all at once in vector lanes. Each `logRadius` must
/// start inside the singularity, as -max(tilt, 0) always is.
void findSaddles(const GeneratingFunction& function, int richness, std::span<Saddle> saddles);

} // namespace cladewise
