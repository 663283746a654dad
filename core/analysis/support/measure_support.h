#pragma once

#include "core/analysis/support/support_results.h"

namespace cladewise {

/// Of the matrix, or else of the first tree. Empty if the request has neither. Throws FileError.
QStringList taxaOf(const SupportRequest& request);

/// Searches the matrix for its best trees, and computes what is asked for. The request must have a
/// matrix or trees. The results do not depend on the number of threads. Throws FileError or
/// Stopped.
SupportResults measureSupport(const SupportRequest& request, const Workers& workers,
                              const ProgressCallback& progress = {});

} // namespace cladewise
