#include "core/analysis/model_averaging.h"

#include "core/inference/diagnostics.h"
#include "core/inference/reversible_jump.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cladewise {
namespace {

/// `visits` are 1 where a chain was in the model, and 0 elsewhere.
ModelProbability probabilityFrom(ChainSeries visits) {
    double count = 0;
    double draws = 0;
    std::size_t shortest = visits.front().size();
    for (const std::vector<double>& chain : visits) {
        count += std::reduce(chain.begin(), chain.end());
        draws += static_cast<double>(chain.size());
        shortest = std::min(shortest, chain.size());
    }
    const double probability = count / draws;
    constexpr std::size_t fewestForError = 8;
    if (shortest < fewestForError) {
        return {probability, std::nan("")};
    }
    for (std::vector<double>& chain : visits) {
        chain.resize(shortest);
    }
    // A model that was never entered, or never left, is still uncertain by about one draw.
    const double variance =
        probability * (1 - probability) / effectiveSampleSize(splitChains(visits));
    return {probability, std::fmax(std::sqrt(variance), 1 / draws)};
}

} // namespace

ModelProbabilities modelProbabilities(const McmcResult& result) {
    const std::vector<Constraints> models = submodelConstraints();
    std::vector<ChainSeries> visits(submodelCount, ChainSeries(result.chains.size()));
    for (std::size_t chain = 0; chain < result.chains.size(); ++chain) {
        for (std::size_t step = 0; step < result.chains[chain].size(); step += result.stride) {
            const auto rates = result.chains[chain][step].values().first(rateCount);
            const std::size_t visited = modelOf({rates.begin(), rates.end()}, models);
            for (std::size_t model = 0; model < submodelCount; ++model) {
                visits[model][chain].push_back(model == visited ? 1 : 0);
            }
        }
    }
    ModelProbabilities probabilities;
    std::ranges::transform(visits, probabilities.begin(), probabilityFrom);
    return probabilities;
}

ModelAverage averageModels(const DataSet& data, const McmcOptions& options, RunControl& control,
                           McmcObserver& observer) {
    McmcOptions jumping = options;
    jumping.sampler = SamplerKind::ReversibleJump;
    jumping.constraints = {};
    ModelAverage average{runMcmc(data, jumping, control, observer), {}};
    average.models = modelProbabilities(average.posterior);
    return average;
}

} // namespace cladewise
