#include "core/inference/independence_sampler.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace cladewise {

/// The same sampler on the stand-in for the likelihood.
struct IndependenceSampler::Rehearsal {
    Rehearsal(const JointPrior& prior, FittedProposal fit)
        : standIn(*std::exchange(fit.standIn, std::nullopt)),
          target{[this](std::span<const double> rates, double /*floor*/) {
                     return standIn.logLikelihood(rates);
                 },
                 prior},
          sampler(target, std::move(fit)) {}

    /// By part of the difference between two draws, which follows a straight ridge (ter Braak
    /// 2006).
    void glide(ChainState& state, RandomEngine& random) const {
        const std::vector<double>& from = standIn.draws[random() % standIn.draws.size()];
        const std::vector<double>& to = standIn.draws[random() % standIn.draws.size()];
        const double length = std::pow(0.2, drawUniform(random));
        std::vector<double> point = state.point;
        for (std::size_t rate = 0; rate < point.size(); ++rate) {
            point[rate] += length * (to[rate] - from[rate]);
        }
        if (std::ranges::min(point) > 0) {
            if (ChainState next = target.at(std::move(point));
                next.logPosterior() > state.logPosterior() + std::log(drawUniform(random))) {
                state = std::move(next);
            }
        }
    }

    StandIn standIn;
    Target target;
    IndependenceSampler sampler;
};

IndependenceSampler::IndependenceSampler(const Target& target, FittedProposal fit)
    : target_(target), fit_(std::move(fit)),
      highestWeight_(fit_.surrogate ? std::clamp(2 * fit_.heaviestWeight, 4.0, 30.0) : 1),
      rehearsal_(fit_.standIn ? std::make_shared<const Rehearsal>(target.prior, fit_) : nullptr) {}

void IndependenceSampler::step(ChainState& state, RandomEngine& random) const {
    constexpr double shareRehearsed = 0.95; // The rest reach where the stand-in is wrong.
    if (rehearsal_ && drawUniform(random) < shareRehearsed) {
        rehearseAndJump(state, random);
    } else {
        jump(state, random);
        sometimesMoveLocally(state, random);
    }
}

/// Many cheap moves make one proposal (Liu 2001, the surrogate transition method). Their kinds are
/// drawn at random, which keeps the whole walk reversible.
void IndependenceSampler::rehearseAndJump(ChainState& state, RandomEngine& random) const {
    const ChainState start = rehearsal_->target.at(state.point);
    ChainState end = start;
    for (auto moves = std::lround(std::clamp(20 / fit_.efficiency, 40.0, 400.0)); moves > 0;
         --moves) {
        drawUniform(random) < 0.4 ? rehearsal_->sampler.jump(end, random)
                                  : rehearsal_->glide(end, random);
    }
    const double level = state.logPosterior() + end.logPosterior() - start.logPosterior() +
                         std::log(drawUniform(random));
    if (ChainState next = target_.at(std::move(end.point), level); next.logPosterior() > level) {
        state = std::move(next);
    }
}

double IndependenceSampler::logCeiling(std::span<const double> point) const {
    // The posterior cannot much exceed this multiple of the prior. Cutting the proposal down to it
    // by rejection costs no likelihood, and spares those at huge rates, which are the slowest.
    return std::max(fit_.highestLogLikelihood - fit_.logEvidence, 0.0) + 1 +
           target_.prior.logDensity(point);
}

double IndependenceSampler::logProposal(std::span<const double> point) const {
    return std::min(fit_.proposal.logDensity(point), logCeiling(point));
}

double IndependenceSampler::logThinned(std::span<const double> point, double logDensity) const {
    const double belowCeiling = std::min(logCeiling(point), logDensity);
    if (!fit_.surrogate || !std::isfinite(belowCeiling)) {
        return belowCeiling;
    }
    // Keeping draws in proportion to their predicted weight brings the proposal closer still. The
    // limits bound both the draws that this takes and the harm that a wrong prediction can do.
    constexpr double lowestWeight = 0.2;
    return belowCeiling +
           std::log(std::clamp(predictedWeight(point, logDensity), lowestWeight, highestWeight_));
}

double IndependenceSampler::predictedWeight(std::span<const double> point,
                                            double logDensity) const {
    constexpr double highestCredible = 2;
    const auto [predicted, remoteness] = (*fit_.surrogate)(fit_.proposal.scale().roots(point));
    const double logWeight = std::min(predicted, highestCredible) + fit_.highestLogLikelihood -
                             fit_.logEvidence + target_.prior.logDensity(point) - logDensity;
    // Away from the known points it moves to a modest weight, and faster from below, since a weight
    // that is too low makes chains stick, while one that is too high only wastes a likelihood.
    constexpr double modestWeight = 2;
    return std::clamp(modestWeight, std::exp(logWeight - 0.3 * remoteness),
                      std::exp(logWeight + 1.5 * remoteness));
}

double IndependenceSampler::logThinned(std::span<const double> point) const {
    return logThinned(point, fit_.proposal.logDensity(point));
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
    for (;;) {
        if (std::optional<std::vector<double>> point = fit_.proposal.draw(random)) {
            const double density = fit_.proposal.logDensity(*point);
            const double thinned = logThinned(*point, density);
            if (std::log(highestWeight_ * drawUniform(random)) < thinned - density) {
                const double level = state.logPosterior() + thinned - logThinned(state.point) +
                                     std::log(drawUniform(random));
                if (ChainState next = target_.at(std::move(*point), level);
                    next.logPosterior() > level) {
                    state = std::move(next);
                }
                return;
            }
        }
    }
}

/// A jump leaves a point about once in as many tries as its weight, so heavy points need local
/// moves most. So does every point under a poor fit.
double IndependenceSampler::chanceOfLocalMove(const ChainState& state) const {
    constexpr double weightForEvenChance = 40;
    const double weight =
        std::exp(state.logPosterior() - fit_.logEvidence - logThinned(state.point));
    return std::clamp(0.003 / fit_.efficiency, 1 / (1 + weightForEvenChance / weight), 1.0);
}

void IndependenceSampler::sometimesMoveLocally(ChainState& state, RandomEngine& random) const {
    constexpr int tries = 4;
    double chance = chanceOfLocalMove(state);
    for (int tried = 0; tried < tries; ++tried) {
        if (drawUniform(random) < chance) {
            moveLocally(state, random);
            chance = chanceOfLocalMove(state);
        }
    }
}

void IndependenceSampler::moveLocally(ChainState& state, RandomEngine& random) const {
    const RootScale& scale = fit_.proposal.scale();
    const double length = std::pow(0.15, drawUniform(random));
    std::vector<double> roots = fit_.proposal.mixture().drawOffset(random);
    std::ranges::transform(roots, scale.roots(state.point), roots.begin(),
                           [length](double offset, double root) { return root + length * offset; });
    std::optional<std::vector<double>> point = scale.rates(std::move(roots));
    if (!point) {
        return;
    }
    // The ratio includes the chances of trying this move and the move back.
    const double level = state.logPosterior() + scale.logJacobian(*point) -
                         scale.logJacobian(state.point) +
                         std::log(chanceOfLocalMove(state) * drawUniform(random));
    ChainState next = target_.at(std::move(*point), level);
    if (next.logPosterior() > level &&
        next.logPosterior() + std::log(chanceOfLocalMove(next)) > level) {
        state = std::move(next);
    }
}

} // namespace cladewise
