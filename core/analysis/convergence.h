#pragma once

#include "core/analysis/mcmc.h"

#include <limits>

namespace cladewise {

/// How far a run has converged, judged by the worst of the quantities that can vary.
class Convergence {
public:
    Convergence(const PosteriorSummary& summary, const McmcOptions& options);

    bool reached() const;

    /// How many times as long the run probably has to be.
    double shortfall() const;

    /// For a run that ends here.
    McmcEnding ending() const;
    QString message() const;

private:
    double ess_ = std::numeric_limits<double>::infinity(); ///< Bulk or tail.
    double rhat_ = 0;
    double rhatOfWorstDataSet_ = 0;
    double targetEss_;
    bool hasFixedLength_;
};

} // namespace cladewise
