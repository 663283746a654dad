#pragma once

#include "core/inference/proposal_fitter.h"

#include <memory>

namespace cladewise {

/// Metropolis-Hastings with proposals that ignore the current point, and now and then a local
/// move. It never adapts, so it is exact however well the proposal fits. Threads may share it.
class IndependenceSampler {
public:
    /// `target` must outlive this.
    IndependenceSampler(const Target& target, FittedProposal fit);

    /// Every rate of `state` is above 0.
    void step(ChainState& state, RandomEngine& random) const;

    /// A draw from the proposal, or nothing where it has to be drawn again.
    std::optional<std::vector<double>> propose(RandomEngine& random) const;

    /// The density of propose(), with the draws that give nothing counted in.
    double logProposal(std::span<const double> point) const;

    /// The part of a step that follows the jump.
    void sometimesMoveLocally(ChainState& state, RandomEngine& random) const;

private:
    struct Rehearsal;

    /// The log density of jumps, which keep only some draws from the proposal. It is normalised
    /// only roughly. `logDensity` is the proposal's.
    double logThinned(std::span<const double> point, double logDensity) const;
    double logThinned(std::span<const double> point) const;
    double predictedWeight(std::span<const double> point, double logDensity) const;
    double logCeiling(std::span<const double> point) const;

    void rehearseAndJump(ChainState& state, RandomEngine& random) const;
    void jump(ChainState& state, RandomEngine& random) const;
    double chanceOfLocalMove(const ChainState& state) const;
    void moveLocally(ChainState& state, RandomEngine& random) const;

    const Target& target_;
    FittedProposal fit_;
    double highestWeight_; ///< Jumps are at most this many times as dense as the proposal.
    std::shared_ptr<const Rehearsal> rehearsal_; ///< Null without a stand-in.
};

} // namespace cladewise
