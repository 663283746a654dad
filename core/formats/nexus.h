#pragma once

#include "core/formats/newick.h"

namespace cladewise {

/// Whether the text starts with #NEXUS or with a block.
bool isNexus(TreeScanner scanner);

/// Reads the trees blocks and passes over the rest. Throws FileError.
std::vector<Phylogram> readNexus(TreeScanner& scanner);

} // namespace cladewise
