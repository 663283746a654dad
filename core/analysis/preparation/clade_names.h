#pragma once

#include "core/analysis/preparation/census.h"

#include <string>

namespace cladewise {

/// Names the outermost clades: by group, node label or genus, or else after their first tip.
std::map<NodeIndex, std::string> nameClades(const Tree& tree, const Census& census);

} // namespace cladewise
