#pragma once

#include "core/data/composition.h"
#include "core/tree/tree.h"

#include <vector>

namespace cladewise {

/// A tree and what each of its tips stands for. An unresolved clade's stem age is its parent's age.
struct DataSet {
    Tree tree;
    std::vector<Composition> compositions; ///< One for each node; only those of tips are used.
};

} // namespace cladewise
