#include "core/inference/chain_group.h"

#include <utility>

namespace cladewise {

ChainGroup::ChainGroup(Target target, SamplerKind sampler, const RandomEngine& random,
                       Snapshot start, std::vector<Constraints> models)
    : target_(std::move(target)), roughTarget_(target_.rough()), kind_(sampler), random_(random),
      saved_(std::move(start)), models_(std::move(models)), prepared_(saved_.chains.empty()) {}

void ChainGroup::prepare(std::size_t points, const Workers& workers) {
    if (kind_ == SamplerKind::Slice) {
        startAtRandom(workers);
    } else if (kind_ == SamplerKind::ReversibleJump) {
        prepareJumps(points, workers);
    } else {
        fitProposal(points, workers);
    }
}

void ChainGroup::startAtRandom(const Workers& workers) {
    workers.forEach(chainCount(), [this](std::size_t index) {
        Chain& chain = saved_.chains[index];
        if (chain.state.point.empty()) {
            std::optional<ChainState> start = target_.randomStart(chain.random);
            if (!start) {
                throw NoStart();
            }
            chain.state = std::move(*start);
            chain.tuning = SliceSampler(target_).tuning();
        }
    });
    prepared_ = true;
}

void ChainGroup::fitProposal(std::size_t points, const Workers& workers) {
    if (!fitter_) {
        fitter_.emplace(roughTarget_, random_).replay(saved_.fitLogLikelihoods);
    }
    if (!fitter_->finished()) {
        fitter_->advance(points, workers);
        saved_.fitLogLikelihoods = fitter_->logLikelihoods();
        if (!fitter_->finished()) {
            return;
        }
    }
    std::optional<FittedProposal> fit = fitter_->result();
    if (!fit) {
        throw NoStart();
    }
    sampler_.emplace(target_, std::move(*fit));
    for (Chain& chain : saved_.chains) {
        if (chain.state.point.empty()) {
            chain.state = target_.at(fitter_->resample(1, chain.random).front().point);
        }
    }
    fitter_.reset();
    prepared_ = true;
}

void ChainGroup::prepareJumps(std::size_t points, const Workers& workers) {
    if (!jumps_) {
        jumps_.emplace(target_, models_, random_).replay(saved_.fitLogLikelihoods);
    }
    if (!jumps_->finished()) {
        jumps_->advance(points, workers);
        saved_.fitLogLikelihoods = jumps_->logLikelihoods();
        return;
    }
    for (Chain& chain : saved_.chains) {
        if (chain.state.point.empty()) {
            std::optional<ChainState> start = jumps_->start(chain.random);
            if (!start) {
                throw NoStart();
            }
            chain.state = std::move(*start);
        }
    }
    prepared_ = true;
}

std::size_t ChainGroup::pointsLeft() const {
    if (prepared_ || kind_ == SamplerKind::Slice) {
        return 0;
    }
    if (jumps_) {
        return jumps_->pointsLeft();
    }
    return fitter_ ? fitter_->pointsLeft() : ProposalFitter::usualPointCount;
}

std::vector<ChainState> ChainGroup::preview(std::size_t count) {
    // The fitter has its own copy of the stream, so previews change nothing.
    if (jumps_) {
        return jumps_->preview(count, random_);
    }
    return fitter_ ? fitter_->resample(count, random_) : std::vector<ChainState>();
}

const ChainState& ChainGroup::step(std::size_t chain, bool warmingUp) {
    auto& [random, state, tuning] = saved_.chains[chain];
    if (jumps_) {
        jumps_->step(state, random);
    } else if (sampler_) {
        sampler_->step(state, random);
    } else {
        SliceSampler slice(target_, tuning);
        slice.step(state, random, warmingUp);
        tuning = slice.tuning();
    }
    return state;
}

} // namespace cladewise
