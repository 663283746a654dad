#pragma once

#include "app/options.h"

// Each prints its result, and throws FileError or AnalysisError if it has none.
namespace cladewise {

ExitStatus run(const LoglikCommand& command);
ExitStatus run(const McmcCommand& command);

} // namespace cladewise
