#pragma once

#include "core/data/composition.h"

#include <array>
#include <cstdint>

namespace cladewise {

/// How the root's states are weighted (Appendix 1).
enum class RootRule : std::uint8_t { FitzJohn, Flat, Equilibrium, Given };

/// Everything but the data and the rates that a likelihood depends on.
struct Convention {
    std::array<double, observedStateCount> sampling{1, 1}; ///< Each in (0, 1].
    RootRule root = RootRule::FitzJohn;
    std::array<double, observedStateCount> rootWeights{0.5, 0.5}; ///< For RootRule::Given.
    bool conditionOnSurvival = true;

    bool operator==(const Convention&) const = default;
};

} // namespace cladewise
