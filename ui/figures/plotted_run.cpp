#include "ui/figures/plotted_run.h"

#include "core/analysis/run_record.h"

#include <algorithm>

namespace cladewise {

std::optional<Prior> PlottedRun::priorOf(const Term& term) const {
    const std::vector<Quantity>& rates = parametersOf(marginals->summary.model);
    const auto found = std::ranges::find(rates, term.name(), quantityName);
    return found == rates.end() ? std::nullopt : priors.begin()[found - rates.begin()];
}

std::optional<double> PlottedRun::estimateOf(const Term& term) const {
    if (!estimate || estimate->model() != marginals->summary.model) {
        return std::nullopt;
    }
    return (*estimate)[*quantityNamed(term.name())];
}

std::optional<double> PlottedRun::truthOf(const Term& term) const {
    const std::optional<Quantity> quantity = quantityNamed(term.name());
    return truth && quantity ? std::optional((*truth)[*quantity]) : std::nullopt;
}

std::optional<Draw> truthFor(const RunRequest& run) {
    const std::optional<ModelRates>& truth = run.study.truth;
    return truth && truth->model == run.options.model
               ? std::optional(Draw(truth->parameters, 0, 0, truth->model))
               : std::nullopt;
}

} // namespace cladewise
