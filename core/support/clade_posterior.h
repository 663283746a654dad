#pragma once

#include "core/base/progress_counter.h"
#include "core/base/workers.h"
#include "core/support/characters.h"
#include "core/support/taxon_set.h"

namespace cladewise {

/// How far independent runs agree: the standard deviations of their frequencies, over the splits
/// that reach 0.1 in any run.
struct RunAgreement {
    static constexpr std::size_t runCount = 4;
    static constexpr double wantedAverage = 0.01;
    static constexpr double wantedGreatest = 0.05;

    double averageDeviation = 0;
    double greatestDeviation = 0;
    std::size_t treeCount = 0; ///< Of all runs, after burn-in.

    bool hasConverged() const {
        return averageDeviation < wantedAverage && greatestDeviation < wantedGreatest;
    }
    bool operator==(const RunAgreement&) const = default;
};

struct CladePosterior {
    SplitValues probabilities;
    RunAgreement agreement;
};

/// Under NCM with a flat prior on binary trees, by MCMC. It runs until the runs agree, or it gives
/// up.
CladePosterior cladePosterior(const Characters& characters, std::uint64_t seed,
                              const Workers& workers, const ProgressCallback& progress = {});

} // namespace cladewise
