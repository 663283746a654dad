#pragma once

#include "core/likelihood/clades/clade_solver.h"
#include "core/likelihood/convention.h"
#include "core/likelihood/pruning.h"

#include <cstdint>

namespace cladewise {

/// The work grows with the events that a lineage expects between the root and the present.
inline constexpr double maxEventsPerLineage = 1e7;

struct LogLikelihood {
    enum class Doubt : std::uint8_t { None, RatesTooHigh, InexactClade };

    double value;
    double upperBound; ///< Holds even where `value` is in doubt.
    Doubt doubt = Doubt::None;
    NodeIndex doubtfulTip = noNode; ///< For Doubt::InexactClade.
};

/// The likelihood of one data set, for any model. Threads may share it.
class Likelihood {
public:
    /// Throws std::invalid_argument if `data` has a polytomy or an impossible clade.
    Likelihood(const DataSet& data, const Convention& convention);

    /// A value that is surely below `floor` may be left in doubt, which can save much time.
    /// A rough value is for guiding a search: it is usually off by 0.01, and at absurd rates by
    /// more. Throws Stopped if `workers` are told to stop.
    LogLikelihood operator()(const Rates& rates, const Workers& workers = Workers(),
                             double floor = logZero, Accuracy accuracy = Accuracy::Exact) const;

    /// The marginal probabilities of the states at each node, given all the data; 0 at tips.
    /// They are as sure as the likelihood is at these rates, which must be above 0.
    std::vector<StateVector> ancestralStates(const Rates& rates,
                                             const Workers& workers = Workers()) const;

    /// Before the states are weighted. They are as sure as the likelihood is at these rates.
    RootValues rootValues(const Rates& rates, const Workers& workers = Workers()) const;

private:
    CladeSolver::Probabilities cladeProbabilities(const Rates& rates, const Workers& workers,
                                                  double floor) const;
    LogLikelihood withClades(const Rates& rates, const CladeSolver::Probabilities& clades,
                             const Workers& workers) const;

    Convention convention_;
    PruningPlan plan_;
    CladeSolver clades_;
};

} // namespace cladewise
