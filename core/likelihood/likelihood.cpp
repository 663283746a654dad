#include "core/likelihood/likelihood.h"

#include "core/likelihood/root.h"

#include <cmath>
#include <limits>

namespace cladewise {
namespace {

/// How far clades that do not hold may move ln L before it is in doubt.
constexpr double harmlessError = 1e-5;

std::vector<StemClade> stemClades(const PruningPlan& plan, const DataSet& data) {
    std::vector<StemClade> clades;
    clades.reserve(plan.clades.size());
    for (const PruningPlan::Clade& clade : plan.clades) {
        clades.push_back({data.compositions[clade.tip], clade.stemAge});
    }
    return clades;
}

} // namespace

Likelihood::Likelihood(const DataSet& data, const Convention& convention)
    : convention_(convention), plan_(data), clades_(stemClades(plan_, data)) {}

LogLikelihood Likelihood::operator()(const Rates& rates, const Workers& workers) const {
    constexpr LogLikelihood tooHigh{.value = std::numeric_limits<double>::quiet_NaN(),
                                    .upperBound = infinity,
                                    .doubt = LogLikelihood::Doubt::RatesTooHigh};
    if (!(rates.fastest() * plan_.restartAges.back() <= maxEventsPerLineage)) {
        return tooHigh;
    }
    if (rates.lambda == StateVector{}) {
        return {logZero, logZero};
    }
    std::vector<CladeProbability> clades;
    if (!plan_.clades.empty()) {
        clades = clades_.probabilities(BranchingSystem(rates, convention_.sampling), workers);
    }
    std::vector<StateVector> cladeLogD;
    cladeLogD.reserve(clades.size());
    for (const CladeProbability& clade : clades) {
        cladeLogD.push_back(clade.logD);
    }
    const auto solve = [&] {
        return logLikelihoodAtRoot(prune(plan_, rates, convention_, cladeLogD, workers), rates,
                                   convention_);
    };
    const double value = solve();
    if (!(value < infinity)) {
        return tooHigh; // A state's chance of survival has underflowed.
    }

    // An inexact D matters only if the rest of the tree makes that state likely at the stem.
    NodeIndex worstTip = noNode;
    double worstError = cladeTolerance;
    for (std::size_t index = 0; index < clades.size(); ++index) {
        const CladeProbability& clade = clades[index];
        if (clade.holds()) {
            continue;
        }
        for (std::size_t state = 0; state < rates.stateCount; ++state) {
            cladeLogD[index][state] = logSum(clade.logD[state], clade.logError[state]);
        }
        if (clade.relativeError() > worstError) {
            worstError = clade.relativeError();
            worstTip = plan_.clades[index].tip;
        }
    }
    const double upperBound = worstTip == noNode ? value : solve();
    if (upperBound == value || std::abs(upperBound - value) <= harmlessError) {
        return {value, value};
    }
    return {value, std::max(value, upperBound), LogLikelihood::Doubt::InexactClade, worstTip};
}

} // namespace cladewise
