#pragma once

#include "core/analysis/posterior.h"
#include "core/inference/prior.h"
#include "ui/figures/plot.h"

namespace cladewise {

/// Describes the plots of priors and of draws. Those of draws read every draw, so keep them off
/// the GUI thread.
class RatePlots {
    Q_DECLARE_TR_FUNCTIONS(cladewise::RatePlots)

public:
    static constexpr std::size_t posteriorCount = 5;
    static constexpr std::size_t traceCount = posteriorCount + 1;

    /// Histograms of λ, μ, q, r and r_rel with 95% intervals, as in the paper's Figs. 3 and 4.
    static PlotSheet posteriors(const Chains& chains, const PosteriorSummary& summary,
                                const StateNames& names);

    /// Traces of the same quantities, then of the log posterior.
    /// `stride` is the number of steps from one of the given draws to the next.
    static PlotSheet traces(const Chains& chains, const StateNames& names, std::size_t stride = 1);

    /// A prior's density, beside the default's if that differs.
    static Plot prior(Quantity rate, const Prior& prior, const Prior& byDefault);
};

} // namespace cladewise
