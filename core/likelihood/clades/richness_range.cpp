#include "core/likelihood/clades/richness_range.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numbers>
#include <vector>

namespace cladewise {
namespace {

constexpr std::size_t nodeCount = 11;
constexpr int shortestInterpolated = 24;
constexpr std::size_t maxPieces = 40;

using Nodes = std::array<int, nodeCount>;
using Lookup = std::function<const CladeProbability&(int)>;

/// Distinct whole numbers near the Chebyshev points. The ends come first and the middle last, so
/// that the final terms of Newton's form show the error.
Nodes nodesBetween(int first, int last) {
    Nodes nodes;
    for (std::size_t index = 0; index < nodeCount; ++index) {
        const int rank = static_cast<int>(index / 2);
        const double share = std::pow(std::sin(std::numbers::pi / 2 * rank / (nodeCount - 1)), 2);
        const int inset = std::max(rank, static_cast<int>(share * (last - first)));
        nodes[index] = index % 2 == 0 ? first + inset : last - inset;
    }
    return nodes;
}

/// The sum over some of the range.
struct Piece {
    int first;
    int last;
    CladeProbability sum;
    double interpolationError = 0; ///< Relative, in the worst state.

    Piece(int from, int to, const Lookup& lookup) : first(from), last(to) {
        if (last - first < shortestInterpolated) {
            for (int richness = first; richness <= last; ++richness) {
                sum.add(lookup(richness));
            }
            return;
        }
        for (std::size_t state = 0; state < maxStateCount; ++state) {
            interpolate(state, lookup);
        }
    }

    void interpolate(std::size_t state, const Lookup& lookup) {
        const Nodes nodes = nodesBetween(first, last);
        std::array<double, nodeCount> differences;
        double logNodeError = logZero;
        for (std::size_t index = 0; index < nodeCount; ++index) {
            const CladeProbability& node = lookup(nodes[index]);
            differences[index] = node.logD[state];
            if (node.logError[state] > logZero) {
                logNodeError = std::max(logNodeError, node.logError[state] - node.logD[state]);
            }
        }
        if (logNodeError == logZero) {
            return; // This state cannot produce the clade.
        }
        const double highest = std::ranges::max(differences);
        for (std::size_t order = 1; order < nodeCount; ++order) {
            for (std::size_t index = nodeCount - 1; index >= order; --index) {
                differences[index] = (differences[index] - differences[index - 1]) /
                                     (nodes[index] - nodes[index - order]);
            }
        }
        double total = 0;
        double error = 0;
        for (int richness = first; richness <= last; ++richness) {
            double logD = -highest;
            double product = 1;
            double term = 0;
            for (std::size_t index = 0; index < nodeCount; ++index) {
                term = differences[index] * product;
                logD += term;
                product *= richness - nodes[index];
            }
            const double value = std::exp(logD);
            total += value;
            error += value * std::abs(term);
        }
        interpolationError = std::max(interpolationError, error / total);
        sum.set(state, total, error + total * std::exp(logNodeError), highest);
    }

    /// Whether halving this piece would help `total` to hold.
    bool spoils(const CladeProbability& total) const {
        constexpr double allowed = 0.1 * cladeTolerance;
        for (std::size_t state = 0; state < maxStateCount; ++state) {
            if (interpolationError * std::exp(sum.logD[state] - total.logD[state]) > allowed) {
                return true;
            }
        }
        return false;
    }
};

} // namespace

CladeProbability sumOverRichness(const Composition& clade,
                                 const std::function<CladeProbability(int)>& probabilityAt) {
    std::map<int, CladeProbability> solved;
    const Lookup lookup = [&](int richness) -> const CladeProbability& {
        if (!solved.contains(richness)) {
            solved[richness] = probabilityAt(richness);
        }
        return solved[richness];
    };

    std::vector<Piece> pieces{{clade.richness, clade.maxRichness(), lookup}};
    for (;;) {
        CladeProbability total;
        for (const Piece& piece : pieces) {
            total.add(piece.sum);
        }
        const auto spoiler =
            std::ranges::find_if(pieces, [&](const Piece& piece) { return piece.spoils(total); });
        if (spoiler == pieces.end() || pieces.size() == maxPieces) {
            return total;
        }
        // ln D bends most where few species are unknown, so halve the logarithm of that number.
        const double origin = clade.knownCount() - shortestInterpolated / 2.0;
        const auto middle = static_cast<int>(
            origin + std::sqrt((spoiler->first - origin) * (spoiler->last - origin)));
        const int last = spoiler->last;
        *spoiler = {spoiler->first, middle, lookup};
        pieces.emplace_back(middle + 1, last, lookup);
    }
}

} // namespace cladewise
