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

double IndependenceSampler::logProposal(std::span<const double> point) const {
    // The posterior cannot much exceed this multiple of the prior. Cutting the proposal down to it
    // by rejection costs no likelihood, and spares those at huge rates, which are the slowest.
    const double logCeiling = std::max(fit_.highestLogLikelihood - fit_.logEvidence, 0.0) + 1;
    return std::min(fit_.proposal.logDensity(point),
                    logCeiling + jointLogDensity(target_.priors, point));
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
    std::optional<std::vector<double>> point;
    while (!point) {
        point = propose(random);
    }
    const double logHandicap = logProposal(*point) - logProposal(state.point);
    offer(std::move(*point), logHandicap, state, random);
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
