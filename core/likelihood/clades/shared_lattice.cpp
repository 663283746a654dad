#include "core/likelihood/clades/shared_lattice.h"

#include "core/likelihood/clades/circle.h"
#include "core/likelihood/clades/known_states.h"
#include "core/likelihood/clades/saddle.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace cladewise {
namespace {

/// Aliased clades are damped by e^-damping. That magnifies rounding by e^(damping N / points).
constexpr double damping = 18;

int turnCount(int richness) {
    constexpr int lanes = maxLaneCount;
    return (7 * richness / 4 + lanes) / lanes * lanes;
}

} // namespace

SharedLattice::SharedLattice(std::vector<StemClade> clades) : clades_(std::move(clades)) {
    for (const auto& [composition, stemAge] : clades_) {
        ages_.push_back(stemAge);
        richness_ = std::max(richness_, composition.richness);
        // G's terms of size N are a polynomial in w, so this many points cannot alias.
        if (composition.knownCount() > 0) {
            const int period = composition.richness - std::ranges::min(composition.known) + 1;
            rowPeriod_ = std::max(rowPeriod_, period);
        }
    }
    std::ranges::sort(ages_);
    ages_.erase(std::ranges::unique(ages_).begin(), ages_.end());

    const int turnPeriod = turnCount(richness_);
    for (int turn = 0; turn < turnPeriod; ++turn) {
        turns_.push_back(complementOf(0, angleOf(turn, turnPeriod)));
    }
    for (const auto& [composition, stemAge] : clades_) {
        Weights& weights = weights_.emplace_back();
        weights.age = static_cast<std::size_t>(std::ranges::find(ages_, stemAge) - ages_.begin());
        for (int turn = 0; turn < turnPeriod; ++turn) {
            const double angle = -angleOf(std::int64_t{turn} * composition.richness, turnPeriod);
            weights.turns.push_back(std::polar(1.0 / turnPeriod, angle));
        }
        weights.rows.resize(static_cast<std::size_t>(rowPeriod_) / 2 + 1);
        if (composition.knownCount() == 0) {
            weights.rows[0] = 1;
            continue;
        }
        const KnownStates known(composition);
        for (int j = known.first(); j <= known.last(); ++j) {
            const double weight = std::exp(known.logWeight(j)) / rowPeriod_;
            for (int row = 0; 2 * row <= rowPeriod_; ++row) {
                const int copies = row == 0 || 2 * row == rowPeriod_ ? 1 : 2;
                weights.rows[static_cast<std::size_t>(row)] +=
                    std::polar(copies * weight, -angleOf(std::int64_t{row} * j, rowPeriod_));
            }
        }
    }
}

double SharedLattice::cost(int richness, std::size_t count) {
    constexpr double perClade = 0.03; // Reading a solve at one more age.
    constexpr double setUp = 40;
    const double solves = turnCount(richness) * (richness / 2.0 + 1);
    return setUp + solves * (1 + perClade * static_cast<double>(count));
}

std::vector<SharedLattice::Share> SharedLattice::sumRow(const GeneratingFunction& function,
                                                        double logRadius, std::size_t row) const {
    const double angle = angleOf(static_cast<std::int64_t>(row), rowPeriod_);
    const std::vector<Complex> values =
        function.at(turned({complementOf(logRadius, angle), complementOf(logRadius, 0)}, turns_));

    const std::size_t states = function.stateCount();
    const auto turnPeriod = static_cast<double>(turns_.size());
    std::vector<Share> shares;
    shares.reserve(weights_.size() * states);
    for (const Weights& weights : weights_) {
        for (std::size_t state = 0; state < states; ++state) {
            const Complex* line = &values[(weights.age * states + state) * turns_.size()];
            Complex sum;
            Complex total; // G has no constant term, so this is all aliasing.
            double squares = turnPeriod * std::pow(function.background(weights.age, state), 2);
            for (std::size_t turn = 0; turn < turns_.size(); ++turn) {
                sum += weights.turns[turn] * line[turn];
                total += line[turn];
                squares += std::norm(line[turn]);
            }
            const double power = std::norm(weights.rows[row]) / (turnPeriod * turnPeriod);
            shares.push_back({.value = (weights.rows[row] * sum).real(),
                              .variance = power * squares,
                              .tail = std::sqrt(power * std::norm(total))});
        }
    }
    return shares;
}

std::vector<CladeProbability> SharedLattice::probabilities(const BranchingSystem& system,
                                                           const Workers& workers) const {
    const GeneratingFunction function(system, ages_, workers);
    const auto turnPeriod = static_cast<int>(turns_.size());
    Saddle saddle;
    findSaddles(function, richness_ + turnPeriod, {&saddle, 1});
    const double logRadius = saddle.logRadius - damping / turnPeriod;

    std::vector<std::vector<Share>> rows(weights_.front().rows.size());
    workers.forEach(rows.size(),
                    [&](std::size_t row) { rows[row] = sumRow(function, logRadius, row); });

    std::vector<CladeProbability> probabilities(clades_.size());
    for (std::size_t clade = 0; clade < clades_.size(); ++clade) {
        const Composition& composition = clades_[clade].composition;
        for (std::size_t state = 0; state < system.stateCount; ++state) {
            if (!system.canProduce(state, composition)) {
                continue;
            }
            Share sum{};
            for (const std::vector<Share>& shares : rows) {
                const Share& share = shares[clade * system.stateCount + state];
                sum = {sum.value + share.value, sum.variance + share.variance,
                       sum.tail + share.tail};
            }
            const double rounding = GeneratingFunction::relativeError * std::sqrt(sum.variance);
            const double aliasing =
                sum.tail * std::exp(-damping * composition.richness / turnPeriod);
            probabilities[clade].set(state, sum.value, rounding + aliasing,
                                     function.logScale(weights_[clade].age) -
                                         composition.richness * logRadius);
        }
    }
    return probabilities;
}

} // namespace cladewise
