#include "tests/core/support/naive_support.h"

#include "core/simulation/variates.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <numeric>

namespace cladewise::test {
namespace {

StateMask observedIn(const std::vector<StateMask>& cells) {
    return std::reduce(cells.begin(), cells.end(), StateMask{0}, std::bit_or());
}

/// For each state at the node behind `port`, the fewest steps beyond it.
std::vector<int> stepsBehind(const std::vector<StateMask>& cells, const UnrootedTree& tree,
                             Port port) {
    constexpr int impossible = 1'000'000;
    std::vector<int> steps(std::bit_width(observedIn(cells) | 1U));
    if (tree.isTaxon(port)) {
        for (std::size_t state = 0; state < steps.size(); ++state) {
            steps[state] = cells[port] == 0 || (cells[port] >> state & 1) != 0 ? 0 : impossible;
        }
        return steps;
    }
    for (const Port child : tree.beyond(port)) {
        const std::vector<int> own = stepsBehind(cells, tree, child);
        for (std::size_t state = 0; state < steps.size(); ++state) {
            steps[state] += std::min(own[state], std::ranges::min(own) + 1);
        }
    }
    return steps;
}

/// One port of each branch of a tree that has its first `count` taxa.
std::vector<Port> branchesOf(const UnrootedTree& tree, Port count) {
    std::vector<Port> ports;
    for (Port port = 0; port < tree.portCount(); ++port) {
        if ((port < count || !tree.isTaxon(port)) && port < tree.across(port)) {
            ports.push_back(port);
        }
    }
    return ports;
}

} // namespace

std::vector<UnrootedTree> allTrees(std::size_t taxonCount) {
    std::vector<UnrootedTree> trees{{taxonCount, {0, 1, 2}}};
    for (Port taxon = 3; taxon < taxonCount; ++taxon) {
        std::vector<UnrootedTree> grown;
        for (const UnrootedTree& tree : trees) {
            for (const Port branch : branchesOf(tree, taxon)) {
                grown.emplace_back(tree).add(taxon, branch);
            }
        }
        trees = std::move(grown);
    }
    return trees;
}

UnrootedTree randomTree(std::size_t taxonCount, RandomEngine& random) {
    UnrootedTree tree(taxonCount, {0, 1, 2});
    for (Port taxon = 3; taxon < taxonCount; ++taxon) {
        const std::vector<Port> branches = branchesOf(tree, taxon);
        tree.add(taxon, branches[drawIndex(branches.size(), random)]);
    }
    return tree;
}

CharacterMatrix randomMatrix(std::size_t taxonCount, std::size_t characterCount,
                             std::size_t mostStates, RandomEngine& random) {
    CharacterMatrix matrix;
    while (matrix.taxa.size() < taxonCount) {
        matrix.taxa.push_back("t" + std::to_string(matrix.taxa.size()));
    }
    const std::vector<Split> splits = randomTree(taxonCount, random).splits();
    const double noise = 0.15 + 0.6 * drawUniform(random);
    while (matrix.characters.size() < characterCount) {
        const std::size_t states =
            2 + std::min(drawIndex(mostStates - 1, random), drawIndex(mostStates - 1, random));
        const auto anyState = [&] { return StateMask{1} << drawIndex(states, random); };
        const Split& signal = splits[drawIndex(splits.size(), random)];
        std::vector<StateMask>& cells = matrix.characters.emplace_back();
        for (std::size_t taxon = 0; taxon < taxonCount; ++taxon) {
            const StateMask cell = drawUniform(random) < noise ? anyState()
                                   : signal.contains(taxon)    ? 1
                                                               : 2;
            const double fate = drawUniform(random);
            cells.push_back(fate < 0.1 ? 0 : fate < 0.17 ? cell | anyState() : cell);
        }
    }
    return matrix;
}

std::vector<int> naiveSteps(const CharacterMatrix& matrix, const UnrootedTree& tree) {
    std::vector<int> lengths;
    for (const std::vector<StateMask>& cells : matrix.characters) {
        const std::vector<int> first = stepsBehind(cells, tree, 0);
        std::vector<int> rest = stepsBehind(cells, tree, tree.across(0));
        const int withChange = std::ranges::min(rest) + 1;
        std::ranges::transform(first, rest, rest.begin(), std::plus());
        lengths.push_back(std::min(withChange, std::ranges::min(rest)));
    }
    return lengths;
}

std::vector<double> naiveWeights(const CharacterMatrix& matrix, Criterion criterion) {
    std::vector<double> weights;
    weights.reserve(matrix.characters.size());
    for (const std::vector<StateMask>& cells : matrix.characters) {
        weights.push_back(criterion == Criterion::Ncm
                              ? std::log(std::max(std::popcount(observedIn(cells)), 1))
                              : 1);
    }
    return weights;
}

double naiveCost(const CharacterMatrix& matrix, const UnrootedTree& tree, Criterion criterion) {
    const std::vector<double> weights = naiveWeights(matrix, criterion);
    const double base =
        criterion == Criterion::Ncm ? std::reduce(weights.begin(), weights.end()) : 0;
    return std::inner_product(weights.begin(), weights.end(), naiveSteps(matrix, tree).begin(),
                              base);
}

} // namespace cladewise::test
