#pragma once

#include "core/inference/constraints.h"
#include "core/inference/independence_sampler.h"

#include <deque>
#include <optional>
#include <span>
#include <vector>

namespace cladewise {

/// The most constrained of `models` that allows `point`; one must. A continuous draw has no equal
/// or fixed values by chance, so this is the model that it came from.
std::size_t modelOf(const std::vector<double>& point, std::span<const Constraints> models);

/// Samples jointly a model, from equally likely constrained versions of one target, and its
/// parameters. A jump draws all of the new model's parameters from a proposal fitted to that
/// model's posterior, so it needs no Jacobian and can reach any model in one step.
///
/// A state's point holds all of the target's parameters; its prior is that of the free ones.
class ReversibleJump {
public:
    /// `target` must outlive this. Every model leaves a parameter free.
    ReversibleJump(const Target& target, std::vector<Constraints> models,
                   const RandomEngine& random);
    ReversibleJump(const ReversibleJump&) = delete;
    ReversibleJump& operator=(const ReversibleJump&) = delete;

    // These fit the models' proposals in turn, and behave as those of ProposalFitter.
    void advance(std::size_t count, const Workers& workers);
    bool finished() const { return !fitter_; }
    const std::vector<double>& logLikelihoods() const { return logLikelihoods_; }
    void replay(std::span<const double> logLikelihoods);
    std::size_t pointsLeft() const;

    /// Rough draws from the model whose proposal is being fitted.
    std::vector<ChainState> preview(std::size_t count, RandomEngine& random) const;

    /// Once finished. Nothing if the data were impossible in every model.
    std::optional<ChainState> start(RandomEngine& random) const;

    /// Once finished. Threads may call it together.
    void step(ChainState& state, RandomEngine& random) const;

private:
    struct Member {
        Target target; ///< Over the free parameters.
        std::optional<IndependenceSampler> sampler;
        std::vector<ChainState> starts;
        double logEvidence;
        double share; ///< Of the jumps that go to it.
    };

    void finishMember();
    void shareOutJumps();
    std::size_t drawMember(RandomEngine& random) const;
    void jump(ChainState& state, RandomEngine& random) const;
    ChainState expanded(ChainState state, std::size_t model) const;

    std::vector<Constraints> models_;
    std::deque<Member> members_; ///< Samplers refer to their targets, which must not move.
    RandomEngine random_;
    std::size_t fitted_ = 0;
    std::optional<ProposalFitter> fitter_;
    std::vector<double> logLikelihoods_;
};

} // namespace cladewise
