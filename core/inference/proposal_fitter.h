#pragma once

#include "core/base/workers.h"
#include "core/inference/proposal.h"
#include "core/inference/surrogate.h"
#include "core/inference/target.h"

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace cladewise {

/// A cheap imitation of a posterior.
struct StandIn {
    std::function<double(std::span<const double> rates)> logLikelihood;
    std::vector<std::vector<double>> draws; ///< Roughly from the posterior.
};

/// A proposal close to a posterior, and what was learnt on the way to it.
struct FittedProposal {
    Proposal proposal;
    double logEvidence;          ///< The log of the marginal likelihood, roughly.
    double highestLogLikelihood; ///< Of the points that were tried.
    double efficiency;           ///< Effective draws for each one proposed in the last round.
    double heaviestWeight; ///< The most that the posterior was seen to exceed the proposal by.
    /// Of ln L less its highest, from the roots of the rates. Only if it fits well.
    std::optional<Surrogate> surrogate;
    std::optional<StandIn> standIn{}; ///< Only if it fits closely, and the proposal does not.
};

/// Fits a proposal to a posterior by annealed, adaptive importance sampling. Each round draws from
/// the proposal so far, raises the power of the likelihood as far as all the draws together can
/// bear, and refits. A mode that any round has seen stays in view, since no draw is dropped.
///
/// The result depends on `random`, but not on the workers or on how the work is divided.
class ProposalFitter {
public:
    static constexpr std::size_t usualPointCount = 4000;

    /// `target` has at least one parameter, and must outlive this.
    ProposalFitter(const Target& target, const RandomEngine& random);

    /// Evaluates up to `count` points, but none past the end of the round. Throws Stopped; and,
    /// if no point of the first round is possible, any error that the likelihood threw.
    void advance(std::size_t count, const Workers& workers);
    bool finished() const { return finished_; }

    /// Once finished. Nothing if the data were impossible at every point that was tried.
    std::optional<FittedProposal> result() const;

    /// Draws from the posterior as it is known so far; none before the first possible point.
    std::vector<ChainState> resample(std::size_t count, RandomEngine& random) const;

    /// All that a checkpoint needs. Replaying them on a new fitter brings it to the same state.
    const std::vector<double>& logLikelihoods() const { return logLikelihoods_; }
    void replay(std::span<const double> logLikelihoods);

    /// A guess at the number of points still to be evaluated.
    std::size_t pointsLeft() const;

private:
    struct Candidate {
        std::vector<double> rates;
        std::vector<double> roots;
        double logPrior;
        double logProposals; ///< Of the sum of every round's density.
    };

    void startRound(Proposal proposal);
    void finishRound();
    double evaluate(const Candidate& candidate) const;
    Proposal nextProposal() const;
    TMixture scoutsFor(const Proposal& proposal) const;
    double nextPower() const;
    std::vector<double> logWeights(double power) const;
    std::vector<double> logWeightsUnder(const Proposal& proposal) const;
    std::vector<WeightedPoint> sampleToFit(double power) const;

    double lastRoundEfficiency() const;
    bool isWellMatched() const;
    std::optional<Surrogate>
    fitSurrogate(const std::function<std::vector<double>(const Candidate&)>& coordinates,
                 double mostMeanError) const;
    std::optional<StandIn> fitStandIn() const;

    const Target& target_;
    RandomEngine random_;
    std::size_t roundSize_;
    std::vector<Proposal> proposals_; ///< One for each round.
    std::vector<Candidate> candidates_;
    std::vector<double> logLikelihoods_; ///< Of the candidates so far.
    std::size_t roundStart_ = 0;

    double power_ = 0;
    double logEvidence_ = 0; ///< At that power.
    double highestLogLikelihood_;
    std::size_t roundsAtFullPower_ = 0;
    TMixture mixture_;
    TMixture broadMixture_; ///< From a lower power, at which modes still run together.
    bool finished_ = false;
};

/// Runs a ProposalFitter to its end.
std::optional<FittedProposal> fitProposal(const Target& target, const RandomEngine& random,
                                          const Workers& workers = Workers());

} // namespace cladewise
