#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

namespace cladewise {

inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr double logZero = -infinity;

/// ln(e^a + e^b).
inline double logSum(double a, double b) {
    const auto [low, high] = std::minmax(a, b);
    return std::isinf(high) ? high : high + std::log1p(std::exp(low - high));
}

} // namespace cladewise
