#pragma once

#include "core/inference/proposal_fitter.h"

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
    /// The log of the chance that a jump keeps a draw from the proposal, whose log density there is
    /// `logDensity`.
    double logChanceKept(std::span<const double> point, double logDensity) const;
    double logCeiling(std::span<const double> point) const;

    void jump(ChainState& state, RandomEngine& random) const;
    void moveLocally(ChainState& state, RandomEngine& random) const;

    /// Moves to `point` with probability min(1, its posterior / (the state's * e^`logHandicap`)).
    void offer(std::vector<double> point, double logHandicap, ChainState& state,
               RandomEngine& random) const;

    const Target& target_;
    FittedProposal fit_;
};

} // namespace cladewise
