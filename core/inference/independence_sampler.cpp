#include "core/inference/independence_sampler.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace cladewise {

IndependenceSampler::IndependenceSampler(const Target& target, FittedProposal fit)
    : target_(target), fit_(std::move(fit)) {}

void IndependenceSampler::step(ChainState& state, RandomEngine& random) const {
    jump(state, random);
    sometimesMoveLocally(state, random);
}

void IndependenceSampler::sometimesMoveLocally(ChainState& state, RandomEngine& random) const {
    // Local moves free a chain from a point that the proposal underrates. A poor fit has many.
    if (drawUniform(random) < std::max(0.1, 0.03 / fit_.efficiency)) {
        moveLocally(state, random);
    }
}

double IndependenceSampler::logCeiling(std::span<const double> point) const {
    // The posterior cannot much exceed this multiple of the prior. Cutting the proposal down to it
    // by rejection costs no likelihood, and spares those at huge rates, which are the slowest.
    return std::max(fit_.highestLogLikelihood - fit_.logEvidence, 0.0) + 1 +
           jointLogDensity(target_.priors, point);
}

double IndependenceSampler::logProposal(std::span<const double> point) const {
    return std::min(fit_.proposal.logDensity(point), logCeiling(point));
}

double IndependenceSampler::logChanceKept(std::span<const double> point, double logDensity) const {
    const double belowCeiling = std::min(logCeiling(point) - logDensity, 0.0);
    if (!fit_.surrogate || !std::isfinite(belowCeiling)) {
        return belowCeiling;
    }
    // Keeping draws in proportion to their predicted weight brings the proposal closer still. The
    // limits bound both the draws that this takes and the harm that a wrong prediction can do.
    constexpr double lowestWeight = 0.3;
    constexpr double highestWeight = 12;
    constexpr double highestCredible = 2;
    const std::optional<double> predicted = (*fit_.surrogate)(fit_.proposal.scale().roots(point));
    double weight = lowestWeight;
    if (predicted && *predicted < highestCredible) {
        weight = std::exp(*predicted + fit_.highestLogLikelihood - fit_.logEvidence +
                          jointLogDensity(target_.priors, point) - logDensity);
    }
    return belowCeiling + std::log(std::clamp(weight, lowestWeight, highestWeight) / highestWeight);
}

std::optional<std::vector<double>> IndependenceSampler::propose(RandomEngine& random) const {
    std::optional<std::vector<double>> point = fit_.proposal.draw(random);
    if (point &&
        std::log(drawUniform(random)) < logProposal(*point) - fit_.proposal.logDensity(*point)) {
        return point;
    }
    return std::nullopt;
}

void IndependenceSampler::jump(ChainState& state, RandomEngine& random) const {
    const double densityHere = fit_.proposal.logDensity(state.point);
    const double logHere = densityHere + logChanceKept(state.point, densityHere);
    for (;;) {
        if (std::optional<std::vector<double>> point = fit_.proposal.draw(random)) {
            const double density = fit_.proposal.logDensity(*point);
            const double kept = logChanceKept(*point, density);
            if (std::log(drawUniform(random)) < kept) {
                offer(std::move(*point), density + kept - logHere, state, random);
                return;
            }
        }
    }
}

void IndependenceSampler::moveLocally(ChainState& state, RandomEngine& random) const {
    const RootScale& scale = fit_.proposal.scale();
    const double length = std::pow(0.1, drawUniform(random));
    std::vector<double> roots = fit_.proposal.mixture().drawOffset(random);
    std::ranges::transform(roots, scale.roots(state.point), roots.begin(),
                           [length](double offset, double root) { return root + length * offset; });
    if (std::optional<std::vector<double>> point = scale.rates(std::move(roots))) {
        const double logHandicap = scale.logJacobian(*point) - scale.logJacobian(state.point);
        offer(std::move(*point), logHandicap, state, random);
    }
}

void IndependenceSampler::offer(std::vector<double> point, double logHandicap, ChainState& state,
                                RandomEngine& random) const {
    const double level = state.logPosterior() + logHandicap + std::log(drawUniform(random));
    ChainState candidate = target_.at(std::move(point), level);
    if (candidate.logPosterior() > level) {
        state = std::move(candidate);
    }
}

} // namespace cladewise
