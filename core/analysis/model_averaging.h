#pragma once

#include "core/analysis/mcmc.h"
#include "core/analysis/submodels.h"

#include <array>

namespace cladewise {

struct ModelProbability {
    double probability = 0;
    double error = 0; ///< The Monte Carlo standard error.
};

/// In the order of `submodels`.
using ModelProbabilities = std::array<ModelProbability, submodelCount>;

/// The share of a reversible-jump run's draws in each submodel. What too few cannot give is NaN.
ModelProbabilities modelProbabilities(const McmcResult& result);

struct ModelAverage {
    McmcResult posterior; ///< Averaged over the submodels: tied rates are equal in a draw.
    ModelProbabilities models;
};

/// Reversible-jump MCMC over BiSSE's eight submodels, each with the same prior weight; a tied pair
/// takes the prior of its first rate. Runs and ends as runMcmc() does; constraints are not used.
ModelAverage averageModels(const DataSet& data, const McmcOptions& options, RunControl& control,
                           McmcObserver& observer);

} // namespace cladewise
