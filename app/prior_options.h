#pragma once

#include "app/command_line.h"
#include "core/analysis/mcmc.h"

namespace cladewise {

using RatePriors = decltype(McmcOptions::priors);

/// --prior-mean, and --prior, which overrides it.
void addPriorOptions(const Options& options, RatePriors& priors);

/// Throws UsageError if tied rates have different priors, of which only one could be used.
void requireOnePriorForTies(const RatePriors& priors, const Constraints& constraints);

} // namespace cladewise
