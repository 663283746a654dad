#pragma once

#include "core/formats/tree_scanner.h"
#include "core/tree/dating.h"

#include <vector>

namespace cladewise {

/// Reads one tree and the semicolon after it. Throws FileError.
Phylogram readNewickTree(TreeScanner& scanner);

/// Reads a file of one or more trees. Throws FileError.
std::vector<Phylogram> readNewick(TreeScanner& scanner);

} // namespace cladewise
