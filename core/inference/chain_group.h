#pragma once

#include "core/inference/independence_sampler.h"
#include "core/inference/reversible_jump.h"
#include "core/inference/sampler_kind.h"
#include "core/inference/slice_sampler.h"

#include <cstddef>
#include <optional>
#include <vector>

namespace cladewise {

/// Chains that sample one posterior, and the preparation that they share. Each chain's draws
/// depend only on its own random stream and on the group's.
class ChainGroup {
public:
    struct Chain {
        RandomEngine random;
        ChainState state;
        SliceSampler::Tuning tuning;
    };

    /// Enough to carry on exactly as if there had been no break.
    struct Snapshot {
        std::vector<double> fitLogLikelihoods;
        std::vector<Chain> chains; ///< Their points are empty until the group is prepared.
    };

    /// Thrown by prepare() if the data are impossible wherever it looks.
    class NoStart : public std::exception {};

    /// `models` are those between which SamplerKind::ReversibleJump moves.
    ChainGroup(Target target, SamplerKind sampler, const RandomEngine& random, Snapshot start,
               std::vector<Constraints> models = {});
    ChainGroup(const ChainGroup&) = delete;
    ChainGroup& operator=(const ChainGroup&) = delete;

    /// Does up to `points` likelihoods' worth of the work that comes before the first step.
    void prepare(std::size_t points, const Workers& workers);
    bool prepared() const { return prepared_; }
    /// A guess.
    std::size_t pointsLeft() const;

    /// Rough draws to look at while the group is being prepared; perhaps none.
    std::vector<ChainState> preview(std::size_t count);

    /// Threads may step different chains together.
    const ChainState& step(std::size_t chain, bool warmingUp);

    std::size_t chainCount() const { return saved_.chains.size(); }
    const Snapshot& snapshot() const { return saved_; }

private:
    void fitProposal(std::size_t points, const Workers& workers);
    void prepareJumps(std::size_t points, const Workers& workers);
    void startAtRandom(const Workers& workers);

    Target target_;
    Target roughTarget_;
    SamplerKind kind_;
    RandomEngine random_;
    Snapshot saved_;
    std::optional<ProposalFitter> fitter_; ///< Only while it works, since it is large.
    std::optional<IndependenceSampler> sampler_;
    std::vector<Constraints> models_;
    std::optional<ReversibleJump> jumps_;
    bool prepared_;
};

} // namespace cladewise
