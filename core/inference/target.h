#pragma once

#include "core/inference/joint_prior.h"
#include "core/inference/random.h"

#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace cladewise {

/// A point, and the density there.
struct ChainState {
    std::vector<double> point;
    double logLikelihood;
    double logPrior;

    double logPosterior() const { return logLikelihood + logPrior; }
};

/// A posterior over non-negative parameters (eq. 9).
struct Target {
    /// Where ln L is below `floor`, any value below `floor` will do. Threads call it together.
    using Function = std::function<double(std::span<const double> point, double floor)>;

    Function logLikelihood;
    JointPrior prior;
    Function roughLogLikelihood{}; ///< If there is one, it is close, and quicker.

    /// For fitting a proposal, which need not be exact.
    Target rough() const {
        return {roughLogLikelihood ? roughLogLikelihood : logLikelihood, prior};
    }

    /// Exact wherever the log posterior is at least `floor`.
    ChainState at(std::vector<double> point,
                  double floor = -std::numeric_limits<double>::infinity()) const;

    /// For searches, which lose nothing exact by it: a point at which the likelihood throws a
    /// std::runtime_error counts as impossible.
    ChainState atOrImpossible(const std::vector<double>& point,
                              double floor = -std::numeric_limits<double>::infinity()) const;

    /// A draw from the prior at which the data are possible, if one can be found. If none
    /// can, throws any error that the likelihood threw at the last.
    std::optional<ChainState> randomStart(RandomEngine& random) const;
};

} // namespace cladewise
