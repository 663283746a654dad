#include "core/likelihood/model.h"

#include "core/data/composition.h"

#include <algorithm>

namespace cladewise {
namespace {

std::size_t hiddenClassCount(ModelKind kind) {
    switch (kind) {
    case ModelKind::Bisse:
        return 1;
    case ModelKind::Cid4:
        return 4;
    default:
        return 2;
    }
}

std::size_t observedState(std::size_t state) {
    return state % observedStateCount;
}

std::size_t hiddenClass(std::size_t state) {
    return state / observedStateCount;
}

std::string classLetter(std::size_t state) {
    return {static_cast<char>('A' + hiddenClass(state))};
}

/// Names what a model's speciation and extinction rates depend on.
std::string diversificationSuffix(ModelKind kind, std::size_t state) {
    const bool traitMatters = kind == ModelKind::Bisse || kind == ModelKind::Hisse;
    return (traitMatters ? std::to_string(observedState(state)) : "") +
           (kind == ModelKind::Bisse ? "" : classLetter(state));
}

} // namespace

Model::Model(ModelKind kind) : stateCount_(observedStateCount * hiddenClassCount(kind)) {
    for (std::size_t state = 0; state < stateCount_; ++state) {
        speciation_.push_back(parameterNamed("lambda" + diversificationSuffix(kind, state)));
    }
    for (std::size_t state = 0; state < stateCount_; ++state) {
        extinction_.push_back(parameterNamed("mu" + diversificationSuffix(kind, state)));
    }
    for (std::size_t state = 0; state < stateCount_; ++state) {
        const std::string change = observedState(state) == 0 ? "q01" : "q10";
        observedChange_.push_back(
            parameterNamed(kind == ModelKind::Hisse ? change + classLetter(state) : change));
    }
    if (kind != ModelKind::Bisse) {
        hiddenChange_ = parameterNamed("qHidden");
    }
}

std::size_t Model::parameterNamed(const std::string& name) {
    const auto index = static_cast<std::size_t>(std::ranges::find(names_, name) - names_.begin());
    if (index == names_.size()) {
        names_.push_back(name);
    }
    return index;
}

Rates Model::rates(std::span<const double> parameters) const {
    Rates rates{.stateCount = stateCount_};
    for (std::size_t from = 0; from < stateCount_; ++from) {
        rates.observed[from] = observedState(from);
        rates.lambda[from] = parameters[speciation_[from]];
        rates.mu[from] = parameters[extinction_[from]];
        for (std::size_t to = 0; to < stateCount_; ++to) {
            const bool sameClass = hiddenClass(from) == hiddenClass(to);
            const bool sameState = observedState(from) == observedState(to);
            if (sameClass != sameState) {
                rates.q[from][to] = parameters[sameClass ? observedChange_[from] : hiddenChange_];
            }
        }
    }
    return rates;
}

} // namespace cladewise
