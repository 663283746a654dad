#include "core/likelihood/clades/clade_solver.h"

#include "core/likelihood/clades/refinement.h"
#include "core/likelihood/clades/richness_range.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <stdexcept>
#include <utility>

namespace cladewise {
namespace {

constexpr int maxSharedRichness = 64;

/// In solves, like SharedLattice::cost.
double ownContourCost(const Composition& clade) {
    const bool oneRow = clade.knownCount() == 0;
    return oneRow ? 120 : 1500;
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
        for (; richness <= std::min(last, maxSharedRichness); ++richness) {
            parts_.push_back({index, withRichness(clade, richness, richness)});
        }
        if (richness <= last) {
            parts_.push_back({index, withRichness(clade, richness, last)});
        }
    }
    std::ranges::stable_sort(parts_, std::greater(),
                             [](const Part& part) { return part.stem.composition.richness; });
    planTiers();
}

/// A lattice costs as the square of its highest richness, and little for each clade. Dynamic
/// programming finds the cheapest way to cut the sizes into tiers, or to leave a size out.
void CladeSolver::planTiers() {
    std::vector<std::vector<std::size_t>> bySize(maxSharedRichness + 1);
    for (std::size_t index = 0; index < parts_.size(); ++index) {
        const int richness = parts_[index].stem.composition.richness;
        if (richness <= maxSharedRichness) {
            bySize[static_cast<std::size_t>(richness)].push_back(index);
        }
    }
    std::vector<double> cost(bySize.size());        // Of all sizes up to each.
    std::vector<std::size_t> lowest(bySize.size()); // Of the tier that each size tops; 0 for none.
    for (std::size_t top = 1; top < bySize.size(); ++top) {
        cost[top] = cost[top - 1];
        for (const std::size_t index : bySize[top]) {
            cost[top] += ownContourCost(parts_[index].stem.composition);
        }
        for (std::size_t bottom = top, count = 0; bottom > 0; --bottom) {
            count += bySize[bottom].size();
            const double shared =
                cost[bottom - 1] + SharedLattice::cost(static_cast<int>(top), count);
            if (shared < cost[top]) {
                cost[top] = shared;
                lowest[top] = bottom;
            }
        }
    }
    for (std::size_t top = bySize.size() - 1; top > 0;
         top = (lowest[top] > 0 ? lowest[top] : top) - 1) {
        std::vector<std::size_t> members;
        std::vector<StemClade> stems;
        for (std::size_t size = lowest[top]; size > 0 && size <= top; ++size) {
            for (const std::size_t index : bySize[size]) {
                members.push_back(index);
                stems.push_back(parts_[index].stem);
            }
        }
        if (!members.empty()) {
            tiers_.push_back({std::move(members), SharedLattice(std::move(stems))});
        }
    }
}

std::vector<CladeProbability> CladeSolver::probabilities(const BranchingSystem& system,
                                                         const Workers& workers) const {
    std::vector<std::optional<CladeProbability>> solved(parts_.size());
    for (const Tier& tier : tiers_) {
        const std::vector<CladeProbability> shared = tier.lattice.probabilities(system, workers);
        for (std::size_t member = 0; member < shared.size(); ++member) {
            if (shared[member].holds()) {
                solved[tier.parts[member]] = shared[member];
            }
        }
    }

    std::vector<std::size_t> unsolved;
    for (std::size_t index = 0; index < parts_.size(); ++index) {
        if (!solved[index]) {
            unsolved.push_back(index);
        }
    }
    workers.forEach(unsolved.size(), [&](std::size_t index) {
        const StemClade& stem = parts_[unsolved[index]].stem;
        solved[unsolved[index]] = sumOverRichness(stem.composition, [&](int richness) {
            return refinedProbability(system, withRichness(stem, richness, richness), workers);
        });
    });

    std::vector<CladeProbability> means(clades_.size());
    for (std::size_t index = 0; index < parts_.size(); ++index) {
        const std::size_t clade = parts_[index].clade;
        means[clade].add(*solved[index], -std::log1p(clades_[clade].composition.richnessSpread));
    }
    return means;
}

} // namespace cladewise
