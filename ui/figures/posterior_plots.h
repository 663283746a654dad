#pragma once

#include "core/inference/prior.h"
#include "ui/figures/marginals.h"
#include "ui/figures/plot.h"

#include <memory>
#include <optional>

namespace cladewise {

/// The prior that each rate had in a run. A fixed rate has none.
using RatePriors = std::array<std::optional<Prior>, rateCount>;

/// Another run, drawn in outline.
struct Overlay {
    QString name;
    QColor colour;
    std::shared_ptr<const Marginals> marginals;
};

/// What a figure of posteriors shows. Any part may be missing.
struct PosteriorScene {
    std::shared_ptr<const Marginals> current;
    std::shared_ptr<const Marginals> previous; ///< Drawn faintly.
    std::vector<Overlay> overlays;
    StateNames stateNames;
    RatePriors priors; ///< Of the current run. Rates that hardly differ from them are marked.
    bool showsPriors = false;
    std::optional<Draw> estimate; ///< By maximum likelihood.
    QStringList remarks;          ///< For the caption.
};

/// Histograms of λ, μ, q, r and r_rel with 95% intervals, as in the paper's Figs. 3, 4 and 8.
/// Quick enough for the GUI thread.
PlotSheet posteriorSheet(const PosteriorScene& scene);

/// Whether the quantity is a rate whose posterior is much like its prior.
bool isHardlyInformed(Quantity quantity, const PosteriorSummary& summary, const RatePriors& priors);

} // namespace cladewise
