#pragma once

#include "core/formats/tree_scanner.h"
#include "core/tree/dating.h"

#include <cstddef>

namespace cladewise {

struct FirstTree {
    Phylogram phylogram;
    std::size_t treesInFile = 0;
};

/// Reads one tree and the semicolon after it. Throws FileError.
Phylogram readNewickTree(TreeScanner& scanner);

/// Reads a file of one or more trees. Throws FileError.
FirstTree readNewick(TreeScanner& scanner);

} // namespace cladewise
