#pragma once

#include "core/analysis/mcmc.h"
#include "core/inference/chain_group.h"

#include <ranges>

namespace cladewise {

/// Chains are numbered from 0 through all of a run's data sets.
using ChainRange = std::ranges::iota_view<std::size_t, std::size_t>;

/// One of `count` near-equal shares of a run's chains.
struct Part {
    std::size_t index = 0;
    std::size_t count = 1;

    ChainRange chains(std::size_t chainCount) const {
        return {chainCount * index / count, chainCount * (index + 1) / count};
    }

    bool operator==(const Part&) const = default;
};

/// Where a run stands, apart from its draws. The default is its beginning.
struct McmcState {
    Part part;
    std::vector<ChainGroup::Snapshot> groups; ///< For each data set, the part's chains.
    std::size_t warmUpSteps = 0;              ///< Done by each chain.
    std::size_t keptSteps = 0;
    std::size_t nextCheck = 0; ///< The number of kept steps at which convergence is next judged.
    bool finished = false;
};

/// Like runMcmc(), from `state`. `draws` holds the kept steps of every chain in the part, and
/// empty lists for the others. One part of several needs `options.steps`, and has no summary.
McmcResult continueMcmc(std::span<const DataSet> dataSets, const McmcOptions& options,
                        McmcState state, Chains draws, RunControl& control, McmcObserver& observer);

} // namespace cladewise
