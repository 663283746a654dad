#include "core/likelihood/clades/own_contour.h"

#include "core/likelihood/clades/row_weights.h"
#include "core/likelihood/clades/size_coefficient.h"
#include "core/likelihood/clades/taper.h"

#include <algorithm>
#include <cmath>
#include <functional>
namespace cladewise {
namespace {

/// The outer integral: weighted rows of the size coefficient, summed over their angles.
class RowSum {
public:
    RowSum(const SizeCoefficient& inner, StateSet states, double depth, double tolerance,
           const Workers& workers)
        : inner_(inner), states_(states), depth_(depth), tolerance_(tolerance), workers_(workers) {}

    /// A fixed, short series.
    CladeProbability of(const FittedWeights& fitted, double logScale) {
        weights_ = fitted.weights;
        solveRows(fitted.spacing);
        return probability(logScale, [&](std::size_t state) {
            return Estimate{sum(state, std::vector(rows_.size(), 1.0)),
                            fitted.error * std::abs(rows_[0].value[state])};
        });
    }

    /// As many rows as it takes for the sum, plain or tapered, to settle.
    CladeProbability of(const FourierWeights& series, double logScale) {
        constexpr std::size_t maxRows = 250;
        for (std::size_t count = 1;; ++count) {
            if (count > rows_.size()) {
                const std::size_t ahead = rows_.size() + workers_.available();
                while (weights_.size() < std::min(ahead, series.rowCount())) {
                    weights_.push_back(series.weight(weights_.size()));
                }
                solveRows(series.angle(1));
            }
            const bool complete = count == series.rowCount();
            const auto estimate = [&](std::size_t state) {
                return complete ? Estimate{sum(state, std::vector(count, 1.0)), 0}
                                : truncated(state, count);
            };
            if (complete || count == maxRows || hasSettled(count, estimate)) {
                rows_.resize(count); // Rows solved ahead must not change the result.
                return probability(logScale, estimate);
            }
        }
    }

private:
    struct Estimate {
        double value;
        double error;
    };
    using Estimator = std::function<Estimate(std::size_t state)>;

    void solveRows(double spacing) {
        const std::size_t first = rows_.size();
        rows_.resize(weights_.size());
        workers_.forEach(rows_.size() - first, [&](std::size_t index) {
            rows_[first + index] = inner_.row(spacing * static_cast<double>(first + index));
        });
    }

    double sum(std::size_t state, const std::vector<double>& window) const {
        double total = 0;
        for (std::size_t row = 0; row < window.size(); ++row) {
            total += window[row] * (weights_[row] * rows_[row].value[state]).real();
        }
        return total;
    }

    double taperedSum(std::size_t state, std::size_t count) const {
        const std::size_t flat = 1 + count / 3;
        std::vector<double> window = taper(count - flat, depth_ + 4);
        window.insert(window.begin(), flat, 1.0);
        return sum(state, window);
    }

    /// Terms die away where p_j or H is wide and smooth. Otherwise they oscillate, and a taper
    /// finds the limit: it averages p_j over a span of j that narrows as rows are added.
    Estimate truncated(std::size_t state, std::size_t count) const {
        constexpr std::size_t lastTerms = 2;
        constexpr std::size_t shortestTaper = 12;
        Estimate best{sum(state, std::vector(count, 1.0)), count > lastTerms ? 0 : infinity};
        for (std::size_t row = count - std::min(count, lastTerms); row < count; ++row) {
            best.error += std::abs(weights_[row] * rows_[row].value[state]);
        }
        if (count >= shortestTaper) {
            Estimate tapered{taperedSum(state, count), 0};
            for (const std::size_t fewer : {count / 16 + 1, count / 8 + 2}) {
                tapered.error = std::max(
                    tapered.error, std::abs(taperedSum(state, count - fewer) - tapered.value));
            }
            best = tapered.error < best.error ? tapered : best;
        }
        return best;
    }

    /// The error that more rows cannot lessen.
    double noise(std::size_t state, std::size_t count) const {
        double size = 0;
        double leak = 0;
        double variance = 0;
        for (std::size_t row = 0; row < count; ++row) {
            size += std::abs(weights_[row] * rows_[row].value[state]);
            leak += std::norm(weights_[row] * rows_[row].leak[state]);
            variance += std::norm(weights_[row] * rows_[row].rounding[state]);
        }
        return size * std::exp(-depth_) + std::sqrt(leak) + std::sqrt(variance);
    }

    bool hasSettled(std::size_t count, const Estimator& estimate) const {
        for (std::size_t state = 0; state < maxStateCount; ++state) {
            if (states_[state]) {
                const auto [value, error] = estimate(state);
                if (error > std::max(0.3 * tolerance_ * value, 2 * noise(state, count))) {
                    return false;
                }
            }
        }
        return true;
    }

    CladeProbability probability(double logScale, const Estimator& estimate) const {
        CladeProbability result;
        for (std::size_t state = 0; state < maxStateCount; ++state) {
            if (states_[state]) {
                const auto [value, error] = estimate(state);
                result.set(state, value, error + noise(state, rows_.size()), logScale);
            }
        }
        return result;
    }

    const SizeCoefficient& inner_;
    StateSet states_;
    double depth_;
    double tolerance_;
    const Workers& workers_;
    std::vector<Complex> weights_;
    std::vector<SizeCoefficient::Row> rows_;
};

} // namespace

CladeProbability integrateOwnContour(const BranchingSystem& system, const StemClade& clade,
                                     StateSet states, const ContourEffort& effort,
                                     const Workers& workers) {
    const GeneratingFunction function(system, clade.stemAge, effort.solveError, workers);
    const int richness = clade.composition.richness;
    if (clade.composition.knownCount() == 0) { // H is 1 for every j: one row, with no tilt.
        Saddle saddle;
        findSaddles(function, richness, {&saddle, 1});
        const SizeCoefficient inner(
            function, saddle,
            {richness, 0, richness, richness / 2, effort.depth, effort.turnsPerSpecies});
        return RowSum(inner, states, effort.depth, effort.tolerance, workers)
            .of({.spacing = 0, .weights = {1}, .error = 0}, inner.logScale());
    }

    const KnownStates known(clade.composition);
    const TiltProfile profile(function, known, states);
    const TiltProfile::Choice choice = profile.choose(effort.depth, effort.cancellation);
    const double depth = effort.depth + std::min(choice.excess, 2 * effort.cancellation + 4);
    const SizeCoefficient inner(function, choice.saddle,
                                {richness, choice.lowest, choice.highest,
                                 known.peak(choice.saddle.tilt), depth, effort.turnsPerSpecies});
    const double logScale = inner.logScale() + known.logPeak(choice.saddle.tilt);

    RowSum sum(inner, states, depth, effort.tolerance, workers);
    // With few known in one state and most unknown, H is wide, and has a corner.
    constexpr int fewKnown = 16;
    if (known.smoothness() < fewKnown && clade.composition.unknownCount() > richness / 2) {
        if (const auto fitted = fitWeights(known, profile, choice, inner.centre(), depth)) {
            return sum.of(*fitted, logScale);
        }
    }
    return sum.of(FourierWeights(known, choice, inner.centre()), logScale);
}

} // namespace cladewise
