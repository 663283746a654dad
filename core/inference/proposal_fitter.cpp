#include "core/inference/proposal_fitter.h"

#include "core/base/log_space.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <functional>
#include <numeric>
#include <utility>

namespace cladewise {
namespace {

constexpr std::size_t maxRounds = 80;
constexpr double shareToRaisePower = 0.2; // Effective draws, as a share of a round.

// At full power. Rounds past the fewest are for posteriors that the mixture takes long to match.
constexpr std::size_t fewestFinalRounds = 4;
constexpr std::size_t mostFinalRounds = 16;
constexpr double shareToFinish = 1.75;

constexpr double priorShare = 0.02;
constexpr double broadShare = 0.45;
constexpr double broadPower = 0.5;
constexpr double scoutShare = 0.2;
constexpr std::size_t scoutCount = 6;

/// In log units. A weight this far below the usual makes no difference to a fit.
constexpr double negligible = 25;

/// A component's scale has about the square of the parameters in entries to learn.
std::size_t roundSizeFor(std::size_t parameterCount) {
    constexpr std::size_t forSix = 400;
    return std::max(forSix, forSix * parameterCount * parameterCount / 36);
}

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
    : target_(target), random_(random), roundSize_(roundSizeFor(target.prior.each().size())),
      highestLogLikelihood_(logZero) {
    startRound(Proposal(target.prior));
}

void ProposalFitter::startRound(Proposal proposal) {
    for (Candidate& candidate : candidates_) {
        candidate.logProposals =
            logSum(candidate.logProposals, proposal.logDensity(candidate.rates));
    }
    const Proposal& latest = proposals_.emplace_back(std::move(proposal));
    roundStart_ = candidates_.size();
    for (std::size_t count = 0; count < roundSize_; ++count) {
        std::optional<std::vector<double>> rates = latest.draw(random_);
        const double logPrior = rates ? target_.prior.logDensity(*rates) : logZero;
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
    logEvidence_ = logTotal(logWeights(power_)) - std::log(roundSize_);
    mixture_ = mixture_.refitted(sampleToFit(power_));
    broadMixture_ =
        power_ <= broadPower ? mixture_ : broadMixture_.refitted(sampleToFit(broadPower));

    finished_ = proposals_.size() == maxRounds || roundsAtFullPower_ == mostFinalRounds ||
                (roundsAtFullPower_ >= fewestFinalRounds && isWellMatched());
    if (!finished_) {
        startRound(nextProposal());
    }
}

bool ProposalFitter::isWellMatched() const {
    return effectiveDraws(logWeights(power_)) >= shareToFinish * static_cast<double>(roundSize_);
}

Proposal ProposalFitter::nextProposal() const {
    const TMixture fitted = mixture_.levelled().blendedWith(broadMixture_, broadShare);
    const TMixture scouts = scoutsFor({target_.prior, fitted, priorShare});
    return {target_.prior, fitted.blendedWith(scouts, scoutShare), priorShare};
}

/// Components on the points that `proposal` underrates most. Round by round they climb to any mode
/// that it lacks.
TMixture ProposalFitter::scoutsFor(const Proposal& proposal) const {
    const std::vector<double> weights = logWeightsUnder(proposal);
    std::vector<std::size_t> indices(weights.size());
    std::iota(indices.begin(), indices.end(), 0);
    std::vector<std::size_t> heaviest(scoutCount);
    std::ranges::partial_sort_copy(indices, heaviest, [&](std::size_t first, std::size_t second) {
        return weights[first] > weights[second];
    });
    std::vector<std::span<const double>> outposts(scoutCount);
    std::ranges::transform(heaviest, outposts.begin(), [this](std::size_t index) {
        return std::span(candidates_[index].roots);
    });
    return mixture_.movedTo(outposts);
}

double ProposalFitter::nextPower() const {
    const auto bears = [this](double power) {
        return effectiveDraws(clipped(logWeights(power))) >=
               shareToRaisePower * static_cast<double>(roundSize_);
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

/// As if every point had been drawn from `proposal`.
std::vector<double> ProposalFitter::logWeightsUnder(const Proposal& proposal) const {
    std::vector<double> weights = logWeights(power_);
    std::ranges::transform(
        weights, candidates_, weights.begin(), [&](double logWeight, const Candidate& candidate) {
            return logWeight == logZero
                       ? logZero
                       : logWeight + candidate.logProposals - proposal.logDensity(candidate.rates);
        });
    return weights;
}

std::vector<WeightedPoint> ProposalFitter::sampleToFit(double power) const {
    constexpr double lightest = 1e-6;
    const std::vector<double> weights = clipped(logWeights(power));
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
    std::vector<double> weights = logWeightsUnder(proposals_.back());
    weights.erase(weights.begin(), weights.begin() + static_cast<std::ptrdiff_t>(roundStart_));
    return effectiveDraws(weights) / static_cast<double>(roundSize_);
}

std::optional<Surrogate> ProposalFitter::fitSurrogate(
    const std::function<std::vector<double>(const Candidate&)>& coordinates,
    double mostMeanError) const {
    const RootScale& scale = proposals_.front().scale();
    std::vector<double> heights(logLikelihoods_.size()); // Of the posterior of the roots.
    std::ranges::transform(logLikelihoods_, candidates_, heights.begin(),
                           [&](double logLikelihood, const Candidate& candidate) {
                               return logLikelihood + candidate.logPrior -
                                      scale.logJacobian(candidate.rates);
                           });
    // Well past the bulk, which lies half a unit down for each dimension.
    const double lowest =
        std::ranges::max(heights) - 8 - static_cast<double>(target_.prior.each().size());
    std::deque<std::vector<double>> points;
    std::vector<Surrogate::Known> known;
    std::vector<double> weights;
    const std::vector<double> allWeights = logWeights(1);
    for (std::size_t index = 0; index < heights.size(); ++index) {
        if (heights[index] > lowest) {
            known.push_back({points.emplace_back(coordinates(candidates_[index])),
                             logLikelihoods_[index] - highestLogLikelihood_});
            weights.push_back(std::exp(allWeights[index] - logEvidence_) /
                              static_cast<double>(roundSize_));
        }
    }
    if (power_ < 1 || known.size() < Surrogate::fewestPoints(target_.prior.each().size())) {
        return std::nullopt;
    }
    const Surrogate surrogate(known);
    double meanError = 0;
    for (std::size_t index = 0; index < known.size(); ++index) {
        meanError +=
            weights[index] * std::abs(surrogate(known[index].point).value - known[index].value);
    }
    return meanError < mostMeanError ? std::optional(surrogate) : std::nullopt;
}

/// Huge clades fix lambda - mu so tightly that the posterior is a thin ridge. It curves on the
/// roots, where no mixture can follow it, but is straight on the rates themselves.
std::optional<StandIn> ProposalFitter::fitStandIn() const {
    if (power_ < 1 || isWellMatched()) {
        return {};
    }
    RandomEngine random = random_;
    std::vector<std::vector<double>> draws;
    for (ChainState& state : resample(roundSize_, random)) {
        draws.push_back(std::move(state.point));
    }
    const Whitening whitened(draws);
    constexpr double mostMeanError = 0.2;
    const std::optional<Surrogate> spline = fitSurrogate(
        [&](const Candidate& candidate) { return whitened(candidate.rates); }, mostMeanError);
    if (!spline) {
        return {};
    }
    const auto logLikelihood = [whitened, spline = *spline,
                                highest = highestLogLikelihood_](std::span<const double> rates) {
        const auto [value, remoteness] = spline(whitened(rates));
        // Far out, a spline may say anything. But chains stick where it is too low, so it is
        // trusted for five standard deviations, and then only slowly less.
        return highest + std::min(value, 1.0) - std::max(remoteness - 25, 0.0) / 8;
    };
    return StandIn{logLikelihood, std::move(draws)};
}

std::optional<FittedProposal> ProposalFitter::result() const {
    if (mixture_.empty()) {
        return std::nullopt;
    }
    const Proposal proposal = nextProposal();
    return FittedProposal{.proposal = proposal,
                          .logEvidence = logTotal(logWeights(1)) - std::log(roundSize_),
                          .highestLogLikelihood = highestLogLikelihood_,
                          .efficiency = lastRoundEfficiency(),
                          .heaviestWeight =
                              std::exp(std::ranges::max(logWeightsUnder(proposal)) - logEvidence_),
                          .surrogate = fitSurrogate(&Candidate::roots, 1),
                          .standIn = fitStandIn()};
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
    return candidates_.size() - logLikelihoods_.size() + roundSize_ * (toFullPower + atFullPower);
}

std::optional<FittedProposal> fitProposal(const Target& target, const RandomEngine& random,
                                          const Workers& workers) {
    ProposalFitter fitter(target, random);
    while (!fitter.finished()) {
        fitter.advance(fitter.pointsLeft(), workers);
    }
    return fitter.result();
}

} // namespace cladewise
