#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace cladewise {

/// A bit for each state that a taxon may have. None means that the character is missing.
using StateMask = std::uint32_t;
inline constexpr std::size_t maxCharacterStates = 32;

/// Discrete, unordered characters.
struct CharacterMatrix {
    std::vector<std::string> taxa;
    std::vector<std::vector<StateMask>> characters; ///< By character, then by taxon.
};

} // namespace cladewise
