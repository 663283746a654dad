#include "core/support/characters.h"

#include "core/simulation/variates.h"

#include <bit>
#include <cmath>
#include <map>
#include <numbers>
#include <stdexcept>

namespace cladewise {
namespace {

constexpr double costPerLogUnit = 0x1p32;

struct Reduced {
    Pattern pattern;
    std::size_t fixedSteps = 0;
};

/// A state that only one taxon has costs one step on any tree, and tells no more than a gap.
Reduced reduced(const std::vector<StateMask>& cells) {
    StateMask observed = 0;
    StateMask shared = 0;
    for (const StateMask cell : cells) {
        shared |= observed & cell;
        observed |= cell;
    }
    Reduced result{{.cells = {},
                    .stateCount = static_cast<std::size_t>(std::popcount(shared)),
                    .observedStates = static_cast<std::size_t>(std::popcount(observed))}};
    for (const StateMask cell : cells) {
        const bool tells = (cell & shared) != 0;
        result.fixedSteps += cell != 0 && !tells ? 1 : 0;
        StateMask renumbered = 0;
        for (StateMask rest = shared; rest != 0; rest &= rest - 1) {
            renumbered = renumbered << 1 | (!tells || (cell & rest & -rest) != 0 ? 1 : 0);
        }
        result.pattern.cells.push_back(renumbered);
    }
    result.fixedSteps -= shared == 0 && observed != 0 ? 1 : 0;
    return result;
}

} // namespace

Cost stepCost(Criterion criterion, std::size_t observedStates) {
    if (criterion == Criterion::Parsimony) {
        return 1;
    }
    // From the logarithms of primes, so that ln 4 is exactly 2 ln 2.
    Cost cost = 0;
    for (std::size_t factor = 2; observedStates > 1; ++factor) {
        for (; observedStates % factor == 0; observedStates /= factor) {
            cost += std::llround(costPerLogUnit * std::log(factor));
        }
    }
    return cost;
}

double inCriterionUnits(Cost cost, Criterion criterion) {
    return static_cast<double>(cost) / (criterion == Criterion::Ncm ? costPerLogUnit : 1);
}

Characters::Characters(const CharacterMatrix& matrix)
    : taxonCount_(matrix.taxa.size()), characterCount_(matrix.characters.size()) {
    if (taxonCount_ < 4) {
        throw std::invalid_argument("a matrix has at least four taxa");
    }
    std::map<Pattern, std::size_t> places;
    for (const std::vector<StateMask>& cells : matrix.characters) {
        const auto [pattern, fixedSteps] = reduced(cells);
        fixedLength_ += static_cast<double>(fixedSteps);
        if (pattern.observedStates > 1) {
            fixedLogLikelihood_ -=
                static_cast<double>(fixedSteps + 1) * std::log(pattern.observedStates);
        }
        if (pattern.stateCount > 1) {
            const auto [place, isNew] = places.try_emplace(pattern, patterns_.size());
            if (isNew) {
                patterns_.push_back(pattern);
            }
            patternOf_.push_back(place->second);
        }
    }
}

Copies Characters::allOnce() const {
    Copies copies(patterns_.size());
    for (const std::size_t pattern : patternOf_) {
        ++copies[pattern];
    }
    return copies;
}

Copies Characters::resampled(Resampling method, RandomEngine& random) const {
    Copies copies(patterns_.size());
    if (method == Resampling::Jackknife) {
        for (const std::size_t pattern : patternOf_) {
            copies[pattern] += drawUniform(random) > 1 / std::numbers::e ? 1U : 0U;
        }
        return copies;
    }
    for (std::size_t draw = 0; draw < characterCount_; ++draw) {
        if (const std::size_t character = drawIndex(characterCount_, random);
            character < patternOf_.size()) {
            ++copies[patternOf_[character]];
        }
    }
    return copies;
}

double Characters::score(Cost cost, Criterion criterion) const {
    const double varying = inCriterionUnits(cost, criterion);
    return criterion == Criterion::Parsimony ? fixedLength_ + varying
                                             : fixedLogLikelihood_ - varying;
}

} // namespace cladewise
