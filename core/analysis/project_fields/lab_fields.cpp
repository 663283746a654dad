#include "core/analysis/lab/power.h"
#include "core/analysis/project_fields/fields.h"
#include "core/simulation/birth_death.h"

namespace cladewise::fields {
namespace {

void simulation(JsonArchive& archive, SimulationSettings& settings) {
    archive("rates", settings.rates, modelRates);
    archive("species", settings.species, Within{2, maxSimulatedSpecies});
    archive("age", settings.age, Within{1e-300, 1e300});
    archive("root_weights", settings.rootWeights, Within{0, 1e300});
    archive("seed", settings.seed, decimalDigits);
}

void powerRequest(JsonArchive& archive, PowerRequest& request) {
    archive("rate_sets", request.rateSets, modelRates);
    archive("species", request.species, Within{PowerRequest::fewestSpecies, maxSimulatedSpecies});
    archive("trees", request.trees, Within{1, PowerRequest::mostTrees});
    archive("levels", request.levels, Within{KnowledgeLoss::leastCompleteness, 1});
    archive("seed", request.seed, decimalDigits);
    archive.require(!request.rateSets.empty() && request.rateSets.size() <= 2 &&
                    !request.levels.empty() && request.levels.size() <= PowerRequest::mostLevels);
}

void estimate(JsonArchive& archive, MeanAndInterval& estimate) {
    std::array parts{estimate.mean, estimate.lower, estimate.upper};
    archive.transfer(parts);
    estimate = {parts[0], parts[1], parts[2]};
}

} // namespace

void modelRates(JsonArchive& archive, ModelRates& rates) {
    archive("model", rates.model, model);
    rates.parameters.resize(parametersOf(rates.model).size());
    archive("rates", rates.parameters, byRate(rates.model, Within{0, 1e300}));
}

void labSettings(JsonArchive& archive, LabSettings& settings) {
    archive("simulation", settings.simulation, simulation);
    archive("completeness", settings.loss.completeness,
            Within{KnowledgeLoss::leastCompleteness, 1});
    archive("hidden_states", settings.loss.hiddenStates, Within{0, 1});
    archive("power", settings.power, powerRequest);
}

void powerResults(JsonArchive& archive, PowerResults& results) {
    archive("request", results.request, powerRequest);
    const Within place{0, static_cast<double>(casesOf(results.request).size()) - 1};
    archive("outcomes", results.outcomes,
            entries<decltype(results.outcomes)>(
                [&](JsonArchive& entry, std::size_t& key, PowerOutcome& outcome) {
                    entry("case", key, place);
                    entry("estimates", outcome.estimates, estimate);
                    entry("tip_share", outcome.tipShare, Within{0, 1});
                    entry("converged", outcome.hasConverged);
                    entry("failed", outcome.hasFailed);
                }));
}

} // namespace cladewise::fields
