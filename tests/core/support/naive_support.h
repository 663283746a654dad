#pragma once

#include "core/support/characters.h"
#include "core/support/unrooted_tree.h"

// Slow, plain twins of the scoring and the searches.
namespace cladewise::test {

/// Every binary tree.
std::vector<UnrootedTree> allTrees(std::size_t taxonCount);

UnrootedTree randomTree(std::size_t taxonCount, RandomEngine& random);

/// With up to `mostStates` states, missing cells and polymorphisms, and some signal from one tree.
CharacterMatrix randomMatrix(std::size_t taxonCount, std::size_t characterCount,
                             std::size_t mostStates, RandomEngine& random);

/// Each character's steps, by Sankoff's method.
std::vector<int> naiveSteps(const CharacterMatrix& matrix, const UnrootedTree& tree);

/// Of one step in each character: 1, or ln r.
std::vector<double> naiveWeights(const CharacterMatrix& matrix, Criterion criterion);

/// The length, or minus ln L.
double naiveCost(const CharacterMatrix& matrix, const UnrootedTree& tree, Criterion criterion);

} // namespace cladewise::test
