#pragma once

#include <cstdint>
#include <random>

namespace cladewise {

/// The standard fixes this engine's output, but not its distributions': take those from Boost.
using RandomEngine = std::mt19937_64;

/// Independent streams from one seed.
inline RandomEngine randomStream(std::uint64_t seed, std::uint64_t stream) {
    std::seed_seq sequence{seed, seed >> 32, stream, stream >> 32};
    return RandomEngine(sequence);
}

/// Above 0 and below 1.
inline double drawUniform(RandomEngine& random) {
    return (static_cast<double>(random() >> 12) + 0.5) * 0x1p-52;
}

} // namespace cladewise
