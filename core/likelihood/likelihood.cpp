#include "core/likelihood/likelihood.h"

#include "core/likelihood/marginal_states.h"
#include "core/likelihood/root.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace cladewise {
namespace {

constexpr LogLikelihood ratesTooHigh{.value = std::numeric_limits<double>::quiet_NaN(),
                                     .upperBound = infinity,
                                     .doubt = LogLikelihood::Doubt::RatesTooHigh};

/// Whether inexact clades could move ln L by no more than `error`, or its eighth digit.
bool isWithin(const LogLikelihood& result, double error) {
    return result.upperBound == result.value ||
           result.upperBound - result.value <= std::max(error, 1e-8 * std::abs(result.upperBound));
}

std::vector<StemClade> stemClades(const PruningPlan& plan, const DataSet& data) {
    std::vector<StemClade> clades;
    clades.reserve(plan.clades.size());
    for (const PruningPlan::Clade& clade : plan.clades) {
        clades.push_back({data.compositions[clade.tip], clade.stemAge});
    }
    return clades;
}

std::vector<StateVector> logDOf(const CladeSolver::Probabilities& clades) {
    std::vector<StateVector> logD(clades.size());
    std::ranges::transform(clades, logD.begin(), &CladeProbability::logD);
    return logD;
}

} // namespace

Likelihood::Likelihood(const DataSet& data, const Convention& convention)
    : convention_(convention), plan_(data), clades_(stemClades(plan_, data)) {}

LogLikelihood Likelihood::operator()(const Rates& rates, const Workers& workers, double floor,
                                     Accuracy accuracy) const {
    if (!(rates.fastest() * plan_.restartAges.back() <= maxEventsPerLineage)) {
        return ratesTooHigh;
    }
    if (rates.lambda == StateVector{}) {
        return {logZero, logZero};
    }
    if (accuracy == Accuracy::Rough && !plan_.clades.empty()) {
        const LogLikelihood rough = withClades(
            rates,
            clades_.roughProbabilities(BranchingSystem(rates, convention_.sampling), workers),
            workers);
        if (std::isfinite(rough.value)) { // Refining it could take a thousand times as long.
            return {rough.value, rough.value};
        }
        if (rough.upperBound < floor) {
            return rough;
        }
    }
    const LogLikelihood result =
        withClades(rates, cladeProbabilities(rates, workers, floor), workers);
    constexpr double harmlessError = 1e-5;
    return isWithin(result, harmlessError) ? LogLikelihood{result.value, result.value} : result;
}

std::vector<StateVector> Likelihood::ancestralStates(const Rates& rates,
                                                     const Workers& workers) const {
    return marginalStates(plan_, rates, convention_,
                          logDOf(cladeProbabilities(rates, workers, logZero)), workers);
}

RootValues Likelihood::rootValues(const Rates& rates, const Workers& workers) const {
    return prune(plan_, rates, convention_, logDOf(cladeProbabilities(rates, workers, logZero)),
                 workers);
}

CladeSolver::Probabilities
Likelihood::cladeProbabilities(const Rates& rates, const Workers& workers, double floor) const {
    if (plan_.clades.empty()) {
        return {};
    }
    // An inexact D matters only if the rest of the tree makes that state likely at the stem.
    const auto suffice = [&](const CladeSolver::Probabilities& first) {
        const LogLikelihood result = withClades(rates, first, workers);
        return result.upperBound < floor || isWithin(result, cladeTolerance);
    };
    return clades_.probabilities(BranchingSystem(rates, convention_.sampling), workers, suffice);
}

LogLikelihood Likelihood::withClades(const Rates& rates, const CladeSolver::Probabilities& clades,
                                     const Workers& workers) const {
    std::vector<StateVector> cladeLogD = logDOf(clades);
    const auto solve = [&] {
        return logLikelihoodAtRoot(prune(plan_, rates, convention_, cladeLogD, workers), rates,
                                   convention_);
    };
    const double value = solve();
    if (!(value < infinity)) {
        return ratesTooHigh; // A state's chance of survival has underflowed.
    }
    if (std::ranges::all_of(clades, &CladeProbability::holds)) {
        return {value, value};
    }

    for (std::size_t index = 0; index < clades.size(); ++index) {
        const CladeProbability& clade = clades[index];
        for (std::size_t state = 0; state < rates.stateCount && !clade.holds(); ++state) {
            cladeLogD[index][state] = logSum(clade.logD[state], clade.logError[state]);
        }
    }
    const double raised = solve();
    const auto worst = std::ranges::max_element(clades, {}, &CladeProbability::relativeError);
    return {.value = value,
            // Eq. 10's weights can make the likelihood fall as a D rises.
            .upperBound = raised < value ? 2 * value - raised : raised,
            .doubt = LogLikelihood::Doubt::InexactClade,
            .doubtfulTip = plan_.clades[static_cast<std::size_t>(worst - clades.begin())].tip};
}

} // namespace cladewise
