#include "core/analysis/lab/model_rates.h"

namespace cladewise {

ModelRates ModelRates::usual(ModelKind model) {
    const Model structure(model);
    ModelRates usual{model, std::vector(structure.parameterCount(), 0.01)};
    for (std::size_t state = 0; state < structure.stateCount(); ++state) {
        const bool followsState = model == ModelKind::Bisse || model == ModelKind::Hisse;
        const std::size_t rank = hiddenClassOf(state) + (followsState ? observedStateOf(state) : 0);
        usual.parameters[structure.parameterOf(RateKind::Speciation, state)] =
            static_cast<double>(1 + rank) / 10;
        usual.parameters[structure.parameterOf(RateKind::Extinction, state)] = 0.03;
    }
    return usual;
}

ModelRates ModelRates::equal() {
    return {ModelKind::Bisse, {0.1, 0.1, 0.03, 0.03, 0.01, 0.01}};
}

} // namespace cladewise
