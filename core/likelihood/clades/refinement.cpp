#include "core/likelihood/clades/refinement.h"

#include "core/likelihood/clades/own_contour.h"
#include "core/likelihood/clades/shared_series.h"

#include <array>
#include <span>

namespace cladewise {
namespace {

struct Attempt {
    ContourEffort effort;
    double rareLink; ///< Transitions expected less often than this on the stem are split off.
    bool stateByState;
};

constexpr std::array<Attempt, 3> attempts{{
    {.effort = {.depth = 19, .cancellation = 4, .turnsPerSpecies = 3, .solveError = 1e-14},
     .rareLink = 1e-3,
     .stateByState = false},
    {.effort = {.depth = 24, .cancellation = 3, .turnsPerSpecies = 5, .solveError = 1e-15},
     .rareLink = 0.1,
     .stateByState = false},
    {.effort = {.depth = 32, .cancellation = 2.5, .turnsPerSpecies = 10, .solveError = 2e-16},
     .rareLink = 0.1,
     .stateByState = true},
}};

constexpr Attempt roughAttempt{.effort = {.depth = 7,
                                          .cancellation = 4,
                                          .turnsPerSpecies = 2,
                                          .solveError = 1e-8,
                                          .tolerance = 1e-2},
                               .rareLink = 1e-3,
                               .stateByState = false};

/// The states of `pending` that can share the contour of `state`.
StateSet companionsOf(const BranchingSystem& system, std::size_t state, StateSet pending) {
    StateSet companions;
    for (std::size_t other = 0; other < system.stateCount; ++other) {
        companions[other] =
            pending[other] && system.reachableFrom(other) == system.reachableFrom(state);
    }
    return companions;
}

/// Recurses at most once, since the system that it passes on has no rare links.
CladeProbability attemptStates(const BranchingSystem& system, const StemClade& clade,
                               StateSet pending, const Attempt& attempt, const Workers& workers) {
    const double rareRate = attempt.rareLink / clade.stemAge;
    CladeProbability result;
    for (std::size_t state = 0; state < system.stateCount; ++state) {
        if (!pending[state] || !system.canProduce(state, clade.composition)) {
            continue;
        }
        const StateSet states =
            attempt.stateByState ? StateSet().set(state) : companionsOf(system, state, pending);
        pending &= ~states;
        const BranchingSystem reachable = system.restrictedTo(system.reachableFrom(state));
        if (reachable.hasLinkBelow(rareRate)) {
            result.add(integrateOwnContour(reachable.throughLinksBelow(rareRate), clade, states,
                                           attempt.effort, workers));
            result.add(attemptStates(reachable.withoutLinksBelow(rareRate), clade, states, attempt,
                                     workers));
        } else {
            result.add(integrateOwnContour(reachable, clade, states, attempt.effort, workers));
        }
    }
    return result;
}

} // namespace

CladeProbability contourProbability(const BranchingSystem& system, const StemClade& clade,
                                    const Workers& workers, Accuracy accuracy) {
    return attemptStates(system, clade, StateSet().set(),
                         accuracy == Accuracy::Rough ? roughAttempt : attempts.front(), workers);
}

CladeProbability refinedProbability(const BranchingSystem& system, const StemClade& clade,
                                    const Workers& workers,
                                    const std::optional<CladeProbability>& firstContour) {
    CladeProbability best =
        firstContour ? *firstContour : contourProbability(system, clade, workers);
    for (const Attempt& attempt : std::span(attempts).subspan(1)) {
        const StateSet pending = best.inexactStates();
        best.improveWith(attemptStates(system, clade, pending, attempt, workers), pending);
    }
    // Slow at this size, but nothing cancels in it.
    if (!best.holds() && clade.composition.richness <= SharedSeries::maxRichness) {
        best.improveWith(SharedSeries({clade}).probabilities(system, workers).front());
    }
    return best;
}

} // namespace cladewise
