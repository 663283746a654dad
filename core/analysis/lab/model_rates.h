#pragma once

#include "core/likelihood/model.h"

namespace cladewise {

/// A model with a value for each of its parameters.
struct ModelRates {
    ModelKind model = ModelKind::Bisse;
    std::vector<double> parameters{0.1, 0.2, 0.03, 0.03, 0.01, 0.01}; ///< The paper's unequal ones.

    /// Like the paper's, with speciation doubled in state 1 or in a hidden class.
    static ModelRates usual(ModelKind model);
    /// The paper's equal rates.
    static ModelRates equal();

    Rates rates() const { return Model(model).rates(parameters); }

    bool operator==(const ModelRates&) const = default;
};

} // namespace cladewise
