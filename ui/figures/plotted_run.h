#pragma once

#include "core/analysis/adequacy.h"
#include "core/analysis/figure_settings.h"
#include "core/analysis/mcmc.h"
#include "core/analysis/sensitivity.h"
#include "ui/figures/labels.h"
#include "ui/figures/marginals.h"

#include <memory>
#include <optional>

namespace cladewise {

struct CheckResults;

/// A run as plots show it.
struct PlottedRun {
    int number = PanelSettings::latestRun;
    QString name{};
    std::shared_ptr<const Marginals> marginals{}; ///< Null without draws.
    StateNames stateNames{};
    RatePriors priors{};
    std::optional<Draw> estimate{};               ///< By maximum likelihood.
    std::shared_ptr<const CheckResults> checks{}; ///< Null if the run is not checked.
    QStringList remarks{};                        ///< Sentences for the caption.
    bool isOverlaid = false;                      ///< Drawn in outline over the latest run.
    std::optional<Adequacy> adequacy{};
    std::vector<Sensitivity> sweeps{};
    std::optional<Draw> truth{}; ///< Of a simulated tree.

    std::optional<Prior> priorOf(const Term& term) const;
    std::optional<double> estimateOf(const Term& term) const;
    std::optional<double> truthOf(const Term& term) const;
};

struct RunRequest;

/// The rates that the run's tree was simulated with, if it was, and under the run's model.
std::optional<Draw> truthFor(const RunRequest& run);

} // namespace cladewise
