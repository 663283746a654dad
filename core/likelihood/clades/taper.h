#pragma once

#include <cmath>
#include <cstddef>
#include <numeric>
#include <vector>

namespace cladewise {

/// Weights that fall smoothly from 1 to 0. Cutting a Fourier sum off with them lets through only
/// about e^-depth of what lies more than depth / (pi length) of a period away.
///
/// They are running sums of the "exponential of semicircle" (Barnett, Magland & af Klinteberg
/// 2019).
inline std::vector<double> taper(std::size_t length, double depth) {
    std::vector<double> weights(length + 1);
    for (std::size_t index = 0; index <= length; ++index) {
        const double x =
            2 * (static_cast<double>(index) + 0.5) / static_cast<double>(length + 1) - 1;
        weights[index] = std::exp(depth * (std::sqrt(1 - x * x) - 1));
    }
    std::partial_sum(weights.rbegin(), weights.rend(), weights.rbegin());
    const double total = weights.front();
    weights.erase(weights.begin());
    for (double& weight : weights) {
        weight /= total;
    }
    return weights;
}

} // namespace cladewise
