#include "core/inference/proposal_fitter.h"

#include "core/base/log_space.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <utility>

namespace cladewise {
namespace {

constexpr std::size_t roundSize = 400;
constexpr std::size_t maxRounds = 80;
constexpr double drawsToRaisePower = 80;

// At full power. Rounds past the fewest are for posteriors that the mixture takes long to match.
constexpr std::size_t fewestFinalRounds = 4;
constexpr std::size_t mostFinalRounds = 16;
constexpr double drawsToFinish = 900;

constexpr double priorShare = 0.02;
constexpr double broadShare = 0.25;

/// In log units. A weight this far below the usual makes no difference to a fit.
constexpr double negligible = 25;

double logTotal(std::span<const double> logWeights) {
    const double highest = logWeights.empty() ? logZero : std::ranges::max(logWeights);
    if (highest == logZero) {
        return logZero;
    }
    double sum = 0;
    for (const double logWeight : logWeights) {
        sum += std::exp(logWeight - highest);
    }
    return highest + std::log(sum);
}

double effectiveDraws(std::vector<double> logWeights) {
    const double total = logTotal(logWeights);
    for (double& logWeight : logWeights) {
        logWeight *= 2;
    }
    return total == logZero ? 0 : std::exp(2 * total - logTotal(logWeights));
}

/// Caps the few highest weights, which would otherwise draw a whole fit onto themselves.
std::vector<double> clipped(std::vector<double> logWeights) {
    constexpr std::size_t cappedCount = 8;
    std::vector<double> highest(cappedCount, logZero);
    std::ranges::partial_sort_copy(logWeights, highest, std::greater());
    std::erase(highest, logZero);
    for (double& logWeight : logWeights) {
        logWeight = highest.empty() ? logZero : std::min(logWeight, highest.back());
    }
    return logWeights;
}

} // namespace

ProposalFitter::ProposalFitter(const Target& target, const RandomEngine& random)
    : target_(target), random_(random), highestLogLikelihood_(logZero) {
    startRound(Proposal(target.priors));
}

void ProposalFitter::startRound(Proposal proposal) {
    for (Candidate& candidate : candidates_) {
        candidate.logProposals =
            logSum(candidate.logProposals, proposal.logDensity(candidate.rates));
    }
    const Proposal& latest = proposals_.emplace_back(std::move(proposal));
    roundStart_ = candidates_.size();
    for (std::size_t count = 0; count < roundSize; ++count) {
        std::optional<std::vector<double>> rates = latest.draw(random_);
        const double logPrior = rates ? jointLogDensity(target_.priors, *rates) : logZero;
        if (std::isfinite(logPrior)) {
            double logProposals = logZero;
            for (const Proposal& each : proposals_) {
                logProposals = logSum(logProposals, each.logDensity(*rates));
            }
            std::vector<double> roots = latest.scale().roots(*rates);
            candidates_.push_back({std::move(*rates), std::move(roots), logPrior, logProposals});
        }
    }
}

void ProposalFitter::advance(std::size_t count, const Workers& workers) {
    const std::size_t first = logLikelihoods_.size();
    std::vector<double> values(std::min(count, candidates_.size() - first));
    workers.forEach(values.size(), [&](std::size_t index) {
        workers.throwIfStopped();
        values[index] = evaluate(candidates_[first + index]);
    });
    logLikelihoods_.insert(logLikelihoods_.end(), values.begin(), values.end());
    if (logLikelihoods_.size() == candidates_.size()) {
        finishRound();
    }
    if (finished_ && mixture_.empty()) {
        target_.at(candidates_.front().rates); // Throws the cause, if it was an error.
    }
}

void ProposalFitter::replay(std::span<const double> logLikelihoods) {
    for (const double value : logLikelihoods) {
        logLikelihoods_.push_back(value);
        while (!finished_ && logLikelihoods_.size() == candidates_.size()) {
            finishRound();
        }
    }
}

double ProposalFitter::evaluate(const Candidate& candidate) const {
    if (power_ == 0) {
        return target_.atOrImpossible(candidate.rates).logLikelihood;
    }
    // Huge rates are slow to evaluate, and the prior alone often rules them out.
    const double floor =
        (logEvidence_ - negligible + candidate.logProposals - candidate.logPrior) / power_;
    if (floor > highestLogLikelihood_ + negligible / power_) {
        return logZero;
    }
    const double lowest = std::min(floor, highestLogLikelihood_ - negligible);
    const double value =
        target_.atOrImpossible(candidate.rates, lowest + candidate.logPrior).logLikelihood;
    if (value < lowest) {
        return logZero;
    }
    return value;
}

void ProposalFitter::finishRound() {
    highestLogLikelihood_ = std::ranges::max(logLikelihoods_);
    if (highestLogLikelihood_ == logZero) {
        finished_ = true;
        return;
    }
    if (mixture_.empty()) {
        std::vector<WeightedPoint> fromPrior;
        fromPrior.reserve(candidates_.size());
        for (const Candidate& candidate : candidates_) {
            fromPrior.push_back({candidate.roots, 1});
        }
        mixture_ = broadMixture_ = TMixture::covering(fromPrior);
    }
    roundsAtFullPower_ += power_ == 1 ? 1 : 0;
    power_ = nextPower();
    const std::vector<double> weights = logWeights(power_);
    logEvidence_ = logTotal(weights) - std::log(roundSize);
    mixture_ = mixture_.refitted(sampleToFit());
    if (power_ <= 0.5) {
        broadMixture_ = mixture_;
    }

    finished_ =
        proposals_.size() == maxRounds || roundsAtFullPower_ == mostFinalRounds ||
        (roundsAtFullPower_ >= fewestFinalRounds && effectiveDraws(weights) >= drawsToFinish);
    if (!finished_) {
        startRound(nextProposal());
    }
}

Proposal ProposalFitter::nextProposal() const {
    return {target_.priors, mixture_.levelled().blendedWith(broadMixture_, broadShare), priorShare};
}

double ProposalFitter::nextPower() const {
    const auto bears = [this](double power) {
        return effectiveDraws(clipped(logWeights(power))) >= drawsToRaisePower;
    };
    if (power_ == 1 || bears(1)) {
        return 1;
    }
    // Halving on a log scale, since a vague prior can call for a tiny power.
    double low = std::max(power_, 1e-15);
    double high = 1;
    while (high > 1.02 * low) {
        const double middle = std::sqrt(low * high);
        (bears(middle) ? low : high) = middle;
    }
    return low;
}

/// Each point counts as drawn from the rounds' proposals together.
std::vector<double> ProposalFitter::logWeights(double power) const {
    std::vector<double> weights(logLikelihoods_.size());
    std::ranges::transform(logLikelihoods_, candidates_, weights.begin(),
                           [power](double logLikelihood, const Candidate& candidate) {
                               return logLikelihood == logZero
                                          ? logZero
                                          : power * logLikelihood + candidate.logPrior -
                                                candidate.logProposals;
                           });
    return weights;
}

std::vector<WeightedPoint> ProposalFitter::sampleToFit() const {
    constexpr double lightest = 1e-6;
    const std::vector<double> weights = clipped(logWeights(power_));
    const double total = logTotal(weights);
    std::vector<WeightedPoint> sample;
    for (std::size_t index = 0; index < weights.size(); ++index) {
        if (const double weight = std::exp(weights[index] - total); weight > lightest) {
            sample.push_back({candidates_[index].roots, weight});
        }
    }
    return sample;
}

double ProposalFitter::lastRoundEfficiency() const {
    std::vector<double> weights;
    for (std::size_t index = roundStart_; index < candidates_.size(); ++index) {
        weights.push_back(logLikelihoods_[index] + candidates_[index].logPrior -
                          proposals_.back().logDensity(candidates_[index].rates));
    }
    return effectiveDraws(weights) / roundSize;
}

std::optional<Surrogate> ProposalFitter::fitSurrogate() const {
    // Points count alike wherever the posterior has mass, and fade beyond.
    constexpr double lightest = 1e-2;
    const std::vector<double> weights = logWeights(1);
    const double usual = logTotal(weights) - std::log(static_cast<double>(weights.size()));
    std::vector<WeightedPoint> sample;
    std::vector<double> values;
    for (std::size_t index = 0; index < weights.size(); ++index) {
        if (const double weight = std::exp((weights[index] - usual) / 2); weight > lightest) {
            sample.push_back({candidates_[index].roots, std::min(weight, 1.0)});
            values.push_back(logLikelihoods_[index] - highestLogLikelihood_);
        }
    }
    const Surrogate surrogate(sample, values);
    double squares = 0;
    double total = 0;
    for (std::size_t index = 0; index < sample.size(); ++index) {
        const auto& [point, weight] = sample[index];
        squares += weight * std::pow(surrogate(point).value_or(values[index]) - values[index], 2);
        total += weight;
    }
    constexpr double mostMeanSquare = 0.5;
    return squares < mostMeanSquare * total ? std::optional(surrogate) : std::nullopt;
}

std::optional<FittedProposal> ProposalFitter::result() const {
    if (mixture_.empty()) {
        return std::nullopt;
    }
    return FittedProposal{nextProposal(), logTotal(logWeights(1)) - std::log(roundSize),
                          highestLogLikelihood_, lastRoundEfficiency(), fitSurrogate()};
}

std::vector<ChainState> ProposalFitter::resample(std::size_t count, RandomEngine& random) const {
    std::vector<double> below = clipped(logWeights(power_));
    const double total = logTotal(below);
    if (total == logZero) {
        return {};
    }
    std::transform_inclusive_scan(below.begin(), below.end(), below.begin(), std::plus(),
                                  [total](double weight) { return std::exp(weight - total); });
    std::vector<ChainState> states;
    while (states.size() < count) {
        const auto index = static_cast<std::size_t>(
            std::ranges::lower_bound(below, drawUniform(random) * below.back()) - below.begin());
        states.push_back(
            {candidates_[index].rates, logLikelihoods_[index], candidates_[index].logPrior});
    }
    return states;
}

std::size_t ProposalFitter::pointsLeft() const {
    if (finished_) {
        return 0;
    }
    // The power about doubles in a round.
    const auto toFullPower = static_cast<std::size_t>(-std::log2(std::max(power_, 0.01)));
    const std::size_t atFullPower =
        fewestFinalRounds - std::min(roundsAtFullPower_ + 1, fewestFinalRounds);
    return candidates_.size() - logLikelihoods_.size() + roundSize * (toFullPower + atFullPower);
}

std::optional<FittedProposal> fitProposal(const Target& target, const RandomEngine& random,
                                          const Workers& workers) {
    ProposalFitter fitter(target, random);
    while (!fitter.finished()) {
        fitter.advance(roundSize, workers);
    }
    return fitter.result();
}

} // namespace cladewise
