#pragma once

#include <vector>

namespace cladewise {

/// One quantity's draws: a series for each chain.
using ChainSeries = std::vector<std::vector<double>>;

/// A posterior in numbers. What too few draws cannot give is NaN.
struct Summary {
    double mean;
    double sd;
    double median;
    double lower; ///< The central 95% interval.
    double upper;
    double bulkEss;
    double tailEss;
    double rhat;
};

/// Chains of unequal length are cut to the shortest for ESS and R-hat.
Summary summarise(const ChainSeries& chains);

} // namespace cladewise
