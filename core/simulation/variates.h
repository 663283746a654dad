#pragma once

#include "core/inference/random.h"

#include <cmath>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace cladewise {

/// With mean 1.
inline double drawExponential(RandomEngine& random) {
    return -std::log(drawUniform(random));
}

/// One of 0 to `count` - 1.
inline std::size_t drawIndex(std::size_t count, RandomEngine& random) {
    return static_cast<std::size_t>(drawUniform(random) * static_cast<double>(count));
}

/// 0 to `count` - 1, shuffled.
inline std::vector<std::size_t> drawOrder(std::size_t count, RandomEngine& random) {
    std::vector<std::size_t> order(count);
    for (std::size_t index = 0; index < count; ++index) {
        order[index] = index;
        std::swap(order[index], order[drawIndex(index + 1, random)]);
    }
    return order;
}

/// A place in `weights`, in proportion to its weight. Some weight must be above 0.
inline std::size_t drawWeighted(std::span<const double> weights, RandomEngine& random) {
    double total = 0;
    for (const double weight : weights) {
        total += weight;
    }
    const double mark = drawUniform(random) * total;
    std::size_t index = 0;
    for (double passed = weights[0]; passed < mark;) {
        passed += weights[++index];
    }
    return index;
}

} // namespace cladewise
