#pragma once

#include "core/analysis/posterior.h"
#include "core/inference/prior.h"
#include "ui/figures/plot.h"

#include <algorithm>

namespace cladewise {

/// Quantities that share a panel: one for each state, or one alone.
struct RatePanel {
    QString title;
    QString axisTitle;
    std::vector<Quantity> quantities;

    QColor colour(std::size_t index) const;
    Legend key() const;
};

/// The least and greatest of the values seen.
struct Extent {
    double min = qInf();
    double max = -qInf();

    void include(double value) {
        min = std::min(min, value);
        max = std::max(max, value);
    }
};

/// Describes the plots of priors and of traces, and has the parts that plots of rates share.
class RatePlots {
    Q_DECLARE_TR_FUNCTIONS(cladewise::RatePlots)

public:
    static constexpr std::size_t posteriorCount = 5;
    static constexpr std::size_t traceCount = posteriorCount + 1;
    static constexpr double outlineWidth = 1.4;

    /// For λ, μ, q, r and r_rel, as in the paper's Figs. 3 and 4.
    static std::vector<RatePanel> panels();

    /// Traces of the panels' quantities, then of the log posterior.
    /// `stride` is the number of steps from one of the given draws to the next.
    static PlotSheet traces(const Chains& chains, const StateNames& names, std::size_t stride = 1);

    /// A prior's density, beside the default's if that differs.
    static Plot prior(Quantity rate, const Prior& prior, const Prior& byDefault);
    /// A rate that has one value in place of a prior.
    static Plot fixedRate(Quantity rate, double value, const Prior& byDefault);

    /// A prior's density over `rates`, cut off at `top`.
    static QList<QPointF> densityCurve(const Prior& prior, Extent rates, double top);
    static Curve guideLine(double rate, double top);
    static Curve spike(double rate, double top, const QColor& colour);
};

} // namespace cladewise
