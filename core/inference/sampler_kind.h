#pragma once

#include <cstdint>

namespace cladewise {

enum class SamplerKind : std::uint8_t {
    Adaptive,      ///< Independent proposals from a density fitted to the posterior in warm-up.
    Slice,         ///< The paper's.
    ReversibleJump ///< Adaptive, and moves between submodels, so that the draws average over them.
};

} // namespace cladewise
