#pragma once

#include "core/base/workers.h"
#include "core/likelihood/convention.h"
#include "core/likelihood/pruning_plan.h"
#include "core/likelihood/rates.h"

#include <span>

namespace cladewise {

/// Natural logarithms, at the root.
struct RootValues {
    StateVector logD;        ///< Includes the root's lambda.
    StateVector logSurvival; ///< 1 - E.
};

/// Solves eq. 1-2 over the whole tree. `cladeLogD` has ln D at the stem of each of `plan.clades`.
RootValues prune(const PruningPlan& plan, const Rates& rates, const Convention& convention,
                 std::span<const StateVector> cladeLogD, const Workers& workers);

} // namespace cladewise
