#pragma once

#include "core/analysis/mcmc.h"
#include "core/analysis/submodels.h"

#include <array>
#include <vector>

namespace cladewise {

struct ModelProbability {
    double probability = 0;
    double error = 0; ///< The Monte Carlo standard error.
};

struct ModelAverage {
    McmcResult posterior; ///< Averaged over the submodels: tied rates are equal in a draw.
    std::array<ModelProbability, submodelCount> models; ///< In the order of `submodels`.
};

/// Reversible-jump MCMC over BiSSE's eight submodels, each with the same prior weight; a tied pair
/// takes the prior of its first rate. Runs and ends as runMcmc() does; constraints are not used.
ModelAverage averageModels(const DataSet& data, const McmcOptions& options, RunControl& control,
                           McmcObserver& observer);

} // namespace cladewise
