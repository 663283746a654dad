#include "core/inference/summary.h"

#include "core/inference/diagnostics.h"

#include <boost/math/statistics/univariate_statistics.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace cladewise {
namespace {

/// R's default definition. Reorders `values`.
double quantile(std::vector<double>& values, double probability) {
    const double position = probability * static_cast<double>(values.size() - 1);
    const auto below = values.begin() + static_cast<std::ptrdiff_t>(position);
    std::ranges::nth_element(values, below);
    const double above =
        below + 1 == values.end() ? *below : *std::min_element(below + 1, values.end());
    return std::lerp(*below, above, position - std::floor(position));
}

template <class Function>
ChainSeries transformed(ChainSeries chains, const Function& function) {
    for (std::vector<double>& chain : chains) {
        std::ranges::transform(chain, chain.begin(), function);
    }
    return chains;
}

} // namespace

Summary summarise(const ChainSeries& chains) {
    constexpr double nan = std::numeric_limits<double>::quiet_NaN();
    Summary summary{nan, nan, nan, nan, nan, nan, nan, nan};
    std::vector<double> pooled;
    std::size_t shortest = std::numeric_limits<std::size_t>::max();
    for (const std::vector<double>& chain : chains) {
        pooled.insert(pooled.end(), chain.begin(), chain.end());
        shortest = std::min(shortest, chain.size());
    }
    if (pooled.size() < 2) {
        return summary;
    }
    const auto [mean, variance] = boost::math::statistics::mean_and_sample_variance(pooled);
    summary.mean = mean;
    summary.sd = std::sqrt(variance);
    summary.median = quantile(pooled, 0.5);
    summary.lower = quantile(pooled, 0.025);
    summary.upper = quantile(pooled, 0.975);

    constexpr std::size_t fewestForDiagnostics = 8;
    if (shortest < fewestForDiagnostics) {
        return summary;
    }
    ChainSeries halves = chains;
    for (std::vector<double>& chain : halves) {
        chain.resize(shortest);
    }
    halves = splitChains(halves);

    const ChainSeries scores = rankNormalised(halves);
    const ChainSeries folded =
        transformed(halves, [&](double value) { return std::abs(value - summary.median); });
    summary.rhat =
        std::max(potentialScaleReduction(scores), potentialScaleReduction(rankNormalised(folded)));
    summary.bulkEss = effectiveSampleSize(scores);
    const auto essBelow = [&](double probability) {
        const double limit = quantile(pooled, probability);
        return effectiveSampleSize(
            transformed(halves, [&](double value) { return value <= limit ? 1.0 : 0.0; }));
    };
    summary.tailEss = std::min(essBelow(0.05), essBelow(0.95));
    return summary;
}

} // namespace cladewise
