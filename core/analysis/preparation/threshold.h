#pragma once

#include "core/analysis/preparation/state_coding.h"

namespace cladewise {

/// Cuts a column of measurements in two at `coding.threshold`.
std::optional<CodedColumn> cutAtThreshold(const NamedRows& table, qsizetype column,
                                          const TraitCoding& coding, Findings& findings);

} // namespace cladewise
