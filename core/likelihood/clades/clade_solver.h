#pragma once

#include "core/likelihood/clades/shared_series.h"

#include <cstddef>
#include <functional>
#include <vector>

namespace cladewise {

/// The probabilities of a tree's unresolved clades, each by the method that costs least.
class CladeSolver {
public:
    /// Throws std::invalid_argument for a clade whose counts are impossible or past the limit.
    explicit CladeSolver(std::vector<StemClade> clades);

    using Probabilities = std::vector<CladeProbability>;

    /// In the order of the clades. A clade of uncertain richness gets the mean over its range.
    /// Those that do not hold at first are refined, which is slow, unless `suffice` accepts them.
    Probabilities
    probabilities(const BranchingSystem& system, const Workers& workers,
                  const std::function<bool(const Probabilities&)>& suffice = {}) const;

    /// Never refined. Their errors are estimated all the same.
    Probabilities roughProbabilities(const BranchingSystem& system, const Workers& workers) const;

private:
    using PartList = std::vector<std::size_t>;

    /// A clade, or some of its range of richness.
    struct Part {
        std::size_t clade;
        StemClade stem;
    };

    /// Parts of similar size, on one series.
    struct Tier {
        PartList parts;
        SharedSeries series;
    };

    void planTiers();
    void addTier(const PartList& parts);
    std::vector<StemClade> stemsOf(const PartList& parts) const;
    Probabilities solveParts(const BranchingSystem& system, Accuracy accuracy,
                             const Workers& workers) const;
    Probabilities meansOf(const Probabilities& parts) const;

    std::vector<StemClade> clades_;
    std::vector<Part> parts_;
    std::vector<Tier> tiers_;
    PartList contoured_; ///< The parts in no tier.
};

} // namespace cladewise
