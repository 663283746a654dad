#pragma once

#include "core/base/log_space.h"
#include "core/data/composition.h"
#include "core/likelihood/rates.h"

#include <cstddef>
#include <cstdint>

namespace cladewise {

/// An unresolved clade and the age at which it split from its sister.
struct StemClade {
    Composition composition;
    double stemAge;
};

/// A clade's probability is refined until its estimated relative error is below this.
inline constexpr double cladeTolerance = 5e-7;

/// A rough probability, good to a percent or so, costs several times less in a large clade.
enum class Accuracy : std::uint8_t { Exact, Rough };

/// D of eq. 7 for each state at the stem, with an estimate of its error. It starts as exactly 0.
struct CladeProbability {
    CladeProbability() {
        logD.fill(logZero);
        logError.fill(logZero);
    }

    /// Sets a state from a sum that is short of the factor exp(logScale), and may have failed.
    void set(std::size_t state, double value, double error, double logScale);

    /// Adds `other` times exp(logWeight).
    void add(const CladeProbability& other, double logWeight = 0);

    /// Takes from `other` those of `states` that it knows better.
    void improveWith(const CladeProbability& other, StateSet states = StateSet().set());

    /// These values, with their distance from a coarser estimate as their error.
    CladeProbability checkedAgainst(const CladeProbability& coarser) const;

    /// The worst among the states.
    double relativeError() const;
    StateSet inexactStates() const;
    bool holds() const { return inexactStates().none(); }

    StateVector logD;
    StateVector logError; ///< ln of the absolute error.
};

} // namespace cladewise
