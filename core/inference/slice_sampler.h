#pragma once

#include "core/inference/target.h"

#include <cstddef>
#include <vector>

namespace cladewise {

/// The paper's sampler: one parameter at a time, by stepping out and shrinking (Neal 2003).
class SliceSampler {
public:
    /// All that changes as it runs.
    struct Tuning {
        std::vector<double> widths;
        std::size_t steps = 0;
    };

    /// `target` must outlive this.
    explicit SliceSampler(const Target& target);
    SliceSampler(const Target& target, Tuning tuning);

    const Tuning& tuning() const { return tuning_; }

    /// Updates every parameter once. With `tune`, the widths follow the moves, which is valid only
    /// in warm-up.
    void step(ChainState& state, RandomEngine& random, bool tune);

private:
    ChainState update(const ChainState& state, std::size_t parameter, RandomEngine& random) const;

    const Target& target_;
    Tuning tuning_;
};

} // namespace cladewise
