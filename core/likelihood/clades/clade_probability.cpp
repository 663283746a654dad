#include "core/likelihood/clades/clade_probability.h"

#include <algorithm>
#include <cmath>

namespace cladewise {

void CladeProbability::set(std::size_t state, double value, double error, double logScale) {
    if (!std::isfinite(value + error + logScale) || error == 0) {
        logD[state] = logZero;
        logError[state] = 0; // All that is known of a probability is that it is at most 1.
        return;
    }
    logD[state] = std::log(std::max(value, 0.0)) + logScale;
    logError[state] = std::log(error - std::min(value, 0.0)) + logScale;
}

void CladeProbability::add(const CladeProbability& other, double logWeight) {
    for (std::size_t state = 0; state < maxStateCount; ++state) {
        logD[state] = logSum(logD[state], other.logD[state] + logWeight);
        logError[state] = logSum(logError[state], other.logError[state] + logWeight);
    }
}

void CladeProbability::improveWith(const CladeProbability& other, StateSet states) {
    for (std::size_t state = 0; state < maxStateCount; ++state) {
        if (states[state] && other.logError[state] < logError[state]) {
            logD[state] = other.logD[state];
            logError[state] = other.logError[state];
        }
    }
}

CladeProbability CladeProbability::checkedAgainst(const CladeProbability& coarser) const {
    constexpr double rounding = 1e-11;
    CladeProbability checked = *this;
    for (std::size_t state = 0; state < maxStateCount; ++state) {
        if (logD[state] > logZero) {
            const double change = std::abs(std::expm1(coarser.logD[state] - logD[state]));
            checked.logError[state] = logD[state] + std::log(change + rounding);
        }
    }
    return checked;
}

StateSet CladeProbability::inexactStates() const {
    StateSet inexact;
    for (std::size_t state = 0; state < maxStateCount; ++state) {
        inexact[state] = logError[state] > logD[state] + std::log(cladeTolerance);
    }
    return inexact;
}

double CladeProbability::relativeError() const {
    double worst = logZero;
    for (std::size_t state = 0; state < maxStateCount; ++state) {
        if (logError[state] > logZero) {
            worst = std::max(worst, logError[state] - logD[state]);
        }
    }
    return std::exp(worst);
}

} // namespace cladewise
