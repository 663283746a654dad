#include "core/support/packed_matrix.h"

#include <algorithm>
#include <bit>
#include <map>
#include <span>

namespace cladewise {
namespace {

constexpr std::size_t wordSize = 64;

struct Word {
    Cost weight;
    std::vector<const Pattern*> patterns; ///< Fewest states first.

    std::size_t stateCount() const { return patterns.back()->stateCount; }
};

struct Counted {
    const Pattern* pattern;
    std::size_t copies;
};

/// Copies are taken in powers of two, so that a common pattern needs few bits. What would not fill
/// a word at one power goes to the next lower, twice.
void addWords(std::vector<Counted> members, Cost weight, std::vector<Word>& words) {
    std::ranges::stable_sort(members, {},
                             [](const Counted& each) { return each.pattern->stateCount; });
    const std::size_t most = std::ranges::max(members, {}, &Counted::copies).copies;
    for (std::size_t power = std::bit_floor(most); power > 0; power /= 2) {
        std::vector<Counted*> bits;
        for (Counted& member : members) {
            bits.insert(bits.end(), member.copies / power, &member);
        }
        bits.resize(power > 1 ? bits.size() - bits.size() % wordSize : bits.size());
        for (std::size_t bit = 0; bit < bits.size(); ++bit) {
            if (bit % wordSize == 0) {
                words.push_back({weight * static_cast<Cost>(power), {}});
            }
            words.back().patterns.push_back(bits[bit]->pattern);
            bits[bit]->copies -= power;
        }
    }
}

PackedMatrix::Block blockOf(std::span<const Word> words, std::size_t taxonCount) {
    const std::size_t states = words.empty() ? 2 : words.back().stateCount();
    PackedMatrix::Block block{states, {}, std::vector<Plane>(taxonCount * states)};
    for (std::size_t index = 0; index < words.size(); ++index) {
        block.weights[index] = words[index].weight;
    }
    for (std::size_t taxon = 0; taxon < taxonCount; ++taxon) {
        for (std::size_t index = 0; index < words.size(); ++index) {
            // Spare bits have every state, so they never need a step.
            std::array<StateMask, wordSize> cells;
            cells.fill(~StateMask{0});
            std::ranges::transform(
                words[index].patterns, cells.begin(),
                [taxon](const Pattern* pattern) { return pattern->cells[taxon]; });
            for (std::size_t state = 0; state < states; ++state) {
                std::uint64_t bits = 0;
                for (const StateMask cell : cells) {
                    bits = bits << 1 | (cell >> state & 1);
                }
                block.planes[taxon * states + state].bits[index] = bits;
            }
        }
    }
    return block;
}

Pattern patternOf(const Split& split) {
    Pattern pattern{.cells = {}, .stateCount = 2, .observedStates = 2};
    for (std::size_t taxon = 0; taxon < split.taxonCount(); ++taxon) {
        pattern.cells.push_back(split.contains(taxon) ? 1 : 2);
    }
    return pattern;
}

} // namespace

PackedMatrix::PackedMatrix(const Characters& characters, Criterion criterion, const Copies& copies,
                           const std::optional<Split>& required)
    : taxonCount(characters.taxonCount()) {
    std::map<std::size_t, std::vector<Counted>> alike; // In their cost of a step.
    for (std::size_t index = 0; const Pattern& pattern : characters.patterns()) {
        alike[criterion == Criterion::Ncm ? pattern.observedStates : 2].push_back(
            {&pattern, copies[index++]});
    }
    std::vector<Word> words;
    for (const auto& [observedStates, members] : alike) {
        addWords(members, stepCost(criterion, observedStates), words);
    }
    const Pattern constraint = patternOf(required.value_or(Split()));
    if (required) {
        Cost weight = 1;
        for (const Word& word : words) {
            weight += word.weight * std::ssize(word.patterns);
        }
        words.insert(words.begin(), {weight, {&constraint}});
        offset = -weight;
    }
    std::ranges::stable_sort(words, {}, &Word::stateCount);
    for (std::span<const Word> rest = words; !rest.empty() || blocks.empty();) {
        const std::size_t count = std::min(Plane::wordCount, rest.size());
        blocks.push_back(blockOf(rest.first(count), taxonCount));
        rest = rest.subspan(count);
    }
}

} // namespace cladewise
