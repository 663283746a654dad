#include "core/likelihood/clades/clade_solver.h"

#include "core/likelihood/clades/refinement.h"
#include "core/likelihood/clades/richness_range.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <ranges>
#include <stdexcept>
#include <utility>

namespace cladewise {
namespace {

/// Up to here, each richness of a range is a part of its own, since a series gives them together.
constexpr int maxListedRichness = 48;

/// In rough microseconds, like SharedSeries::cost.
double ownContourCost(const Composition& clade) {
    const bool oneRow = clade.knownCount() == 0;
    return oneRow ? 100 : 2000;
}

void check(const StemClade& clade) {
    const Composition& counts = clade.composition;
    if (counts.richness < 1 || counts.richnessSpread < 0 || counts.unknownCount() < 0 ||
        std::ranges::min(counts.known) < 0 || counts.maxRichness() > maxCladeRichness) {
        throw std::invalid_argument("a clade has 1 to 1,000,000 species, and no more known");
    }
    if (!(clade.stemAge > 0)) {
        throw std::invalid_argument("a clade's stem age is above 0");
    }
}

StemClade withRichness(StemClade clade, int first, int last) {
    clade.composition.richness = first;
    clade.composition.richnessSpread = last - first;
    return clade;
}

} // namespace

CladeSolver::CladeSolver(std::vector<StemClade> clades) : clades_(std::move(clades)) {
    for (std::size_t index = 0; index < clades_.size(); ++index) {
        const StemClade& clade = clades_[index];
        check(clade);
        const int last = clade.composition.maxRichness();
        int richness = clade.composition.richness;
        for (; richness <= std::min(last, maxListedRichness); ++richness) {
            parts_.push_back({index, withRichness(clade, richness, richness)});
        }
        if (richness <= last) {
            parts_.push_back({index, withRichness(clade, richness, last)});
        }
    }
    planTiers();
}

/// A series pays its largest clade's price at every stem age. So parts are sorted into classes by
/// price, and neighbouring classes are merged where that is cheaper.
void CladeSolver::planTiers() {
    std::map<int, PartList, std::greater<>> classes;
    for (std::size_t part = 0; part < parts_.size(); ++part) {
        const Composition& counts = parts_[part].stem.composition;
        const bool fits =
            counts.richnessSpread == 0 && counts.richness <= SharedSeries::maxRichness;
        const double cost = fits ? SharedSeries::cost(stemsOf({part})) : infinity;
        constexpr double gainFromSharing = 3;
        if (cost < gainFromSharing * ownContourCost(counts)) {
            classes[std::ilogb(cost)].push_back(part);
        } else {
            contoured_.push_back(part);
        }
    }
    const auto costOf = [this](const PartList& parts) {
        return SharedSeries::cost(stemsOf(parts));
    };
    PartList tier;
    for (const PartList& cheaper : classes | std::views::values) {
        PartList merged = tier;
        merged.insert(merged.end(), cheaper.begin(), cheaper.end());
        if (tier.empty() || costOf(merged) < costOf(tier) + costOf(cheaper)) {
            tier = std::move(merged);
        } else {
            addTier(std::exchange(tier, cheaper));
        }
    }
    addTier(tier);
}

void CladeSolver::addTier(const PartList& parts) {
    double alone = 0;
    for (const std::size_t part : parts) {
        alone += ownContourCost(parts_[part].stem.composition);
    }
    if (SharedSeries::cost(stemsOf(parts)) < alone) {
        tiers_.push_back({parts, SharedSeries(stemsOf(parts))});
    } else {
        contoured_.insert(contoured_.end(), parts.begin(), parts.end());
    }
}

std::vector<StemClade> CladeSolver::stemsOf(const PartList& parts) const {
    std::vector<StemClade> stems;
    for (const std::size_t part : parts) {
        stems.push_back(parts_[part].stem);
    }
    return stems;
}

CladeSolver::Probabilities CladeSolver::solveParts(const BranchingSystem& system, Accuracy accuracy,
                                                   const Workers& workers) const {
    Probabilities solved(parts_.size());
    workers.forEach(tiers_.size() + contoured_.size(), [&](std::size_t task) {
        if (task < tiers_.size()) {
            const auto& [parts, series] = tiers_[task];
            const Probabilities shared = series.probabilities(system, workers);
            for (std::size_t member = 0; member < parts.size(); ++member) {
                solved[parts[member]] = shared[member];
            }
            return;
        }
        const std::size_t part = contoured_[task - tiers_.size()];
        const StemClade& stem = parts_[part].stem;
        // Interpolating over a range needs values that hold.
        const auto atRichness = [&](int richness) {
            return refinedProbability(system, withRichness(stem, richness, richness), workers);
        };
        solved[part] = stem.composition.richnessSpread > 0
                           ? sumOverRichness(stem.composition, atRichness)
                           : contourProbability(system, stem, workers, accuracy);
    });
    return solved;
}

CladeSolver::Probabilities CladeSolver::meansOf(const Probabilities& parts) const {
    Probabilities means(clades_.size());
    for (std::size_t part = 0; part < parts.size(); ++part) {
        const std::size_t clade = parts_[part].clade;
        means[clade].add(parts[part], -std::log1p(clades_[clade].composition.richnessSpread));
    }
    return means;
}

CladeSolver::Probabilities CladeSolver::roughProbabilities(const BranchingSystem& system,
                                                           const Workers& workers) const {
    return meansOf(solveParts(system, Accuracy::Rough, workers));
}

CladeSolver::Probabilities
CladeSolver::probabilities(const BranchingSystem& system, const Workers& workers,
                           const std::function<bool(const Probabilities&)>& suffice) const {
    Probabilities parts = solveParts(system, Accuracy::Exact, workers);
    Probabilities means = meansOf(parts);
    if (std::ranges::all_of(means, &CladeProbability::holds) || (suffice && suffice(means))) {
        return means;
    }
    workers.forEach(parts.size(), [&](std::size_t part) {
        const auto& [clade, stem] = parts_[part];
        if (!means[clade].holds() && !parts[part].holds() && stem.composition.richnessSpread == 0) {
            const bool contoured = std::ranges::find(contoured_, part) != contoured_.end();
            parts[part].improveWith(refinedProbability(
                system, stem, workers, contoured ? std::optional(parts[part]) : std::nullopt));
        }
    });
    return meansOf(parts);
}

} // namespace cladewise
