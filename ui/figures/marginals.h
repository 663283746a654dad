#pragma once

#include "core/analysis/posterior.h"

#include <QList>
#include <QPointF>

namespace cladewise {

/// All that is needed to draw a posterior, without its draws.
struct Marginals {
    /// Reads every draw, so keep it off the GUI thread. There must be at least one.
    Marginals(const Chains& chains, PosteriorSummary summaryOfChains);

    /// Of a histogram of densities. Empty for a quantity that never varies.
    const QList<QPointF>& outline(Quantity quantity) const {
        return outlines.at(static_cast<std::size_t>(quantity));
    }

    PosteriorSummary summary;
    std::array<QList<QPointF>, summarisedCount> outlines;
    /// Averaging over models gives r₁ = r₀ a probability, which no histogram can show.
    double shareOfEqualDiversification = 0;
};

} // namespace cladewise
