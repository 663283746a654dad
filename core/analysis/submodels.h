#pragma once

#include "core/inference/constraints.h"

#include <QString>

#include <array>
#include <cstddef>

namespace cladewise {

/// BiSSE with some of its three pairs of rates tied.
struct Submodel {
    bool equalSpeciation = false;
    bool equalExtinction = false;
    bool equalTransitions = false;

    /// The trait has no effect on diversification (Appendix 2).
    bool isCharacterIndependent() const { return equalSpeciation && equalExtinction; }

    Constraints constraints() const;

    /// For users: "full", "equal lambda, mu".
    QString name() const;

    bool operator==(const Submodel&) const = default;
};

inline constexpr std::size_t submodelCount = 8;

/// Each comes before all that are nested in it.
inline constexpr std::array<Submodel, submodelCount> submodels{{{false, false, false},
                                                                {true, false, false},
                                                                {false, true, false},
                                                                {false, false, true},
                                                                {true, true, false},
                                                                {true, false, true},
                                                                {false, true, true},
                                                                {true, true, true}}};

/// Those of each of `submodels`.
std::vector<Constraints> submodelConstraints();

} // namespace cladewise
