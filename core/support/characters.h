#pragma once

#include "core/data/character_matrix.h"
#include "core/inference/random.h"

#include <span>

namespace cladewise {

enum class Criterion : std::uint8_t {
    Parsimony,
    Ncm ///< No Common Mechanism: ln L = -sum (l_i + 1) ln r_i (Tuffley & Steel 1997).
};

/// Weighted steps. Whole numbers, so that trees that are equally good tie exactly.
using Cost = std::int64_t;

/// Of one step in a character with this many observed states.
Cost stepCost(Criterion criterion, std::size_t observedStates);

/// In steps for parsimony, and in units of ln L for NCM.
double inCriterionUnits(Cost cost, Criterion criterion);

/// Characters whose length differs between trees in the same way.
struct Pattern {
    std::vector<StateMask> cells; ///< A missing cell has every state.
    std::size_t stateCount;       ///< Of those in `cells`, which several taxa share.
    std::size_t observedStates;   ///< r_i.

    auto operator<=>(const Pattern&) const = default;
};

/// How often each pattern counts.
using Copies = std::vector<std::size_t>;

enum class Resampling : std::uint8_t { Bootstrap, Jackknife };

/// A matrix reduced to what can tell trees apart.
class Characters {
public:
    /// Throws std::invalid_argument for fewer than four taxa.
    explicit Characters(const CharacterMatrix& matrix);

    std::size_t taxonCount() const { return taxonCount_; }
    std::span<const Pattern> patterns() const { return patterns_; }

    Copies allOnce() const;
    /// The jackknife deletes each character with probability 1/e.
    Copies resampled(Resampling method, RandomEngine& random) const;

    /// The whole matrix's length, or ln L, on a tree on which its patterns have this cost.
    double score(Cost cost, Criterion criterion) const;

private:
    std::size_t taxonCount_;
    std::size_t characterCount_;
    std::vector<Pattern> patterns_;
    std::vector<std::size_t> patternOf_; ///< For each informative character.
    double fixedLength_ = 0;
    double fixedLogLikelihood_ = 0;
};

} // namespace cladewise
