#include "ui/figures/marginals.h"

#include "ui/figures/axis.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace cladewise {
namespace {

std::vector<double> pooledDraws(const Chains& chains, Quantity quantity) {
    std::vector<double> values;
    for (const auto& chain : chains) {
        for (const Draw& draw : chain) {
            values.push_back(draw[quantity]);
        }
    }
    return values;
}

double quantile(std::vector<double>& values, double probability) {
    const auto position =
        values.begin() + std::lround(probability * static_cast<double>(values.size() - 1));
    std::nth_element(values.begin(), position, values.end());
    return *position;
}

/// The outline of a histogram of densities. The farthest tails are left off, or one stray draw
/// would squeeze all the rest into a corner.
QList<QPointF> histogramOutline(std::vector<double> values, double count) {
    constexpr double tailLeftOff = 0.002;
    const double low = quantile(values, tailLeftOff);
    const double high = quantile(values, 1 - tailLeftOff);
    const double span = std::max({high - low, std::abs(high) * 1e-3, 1e-100});

    // Round bins keep still as draws arrive, and none straddles the boundary at 0.
    const double width = roundStep(span / std::clamp(1.2 * std::sqrt(count), 8.0, 48.0));
    const double firstBin = std::floor(low / width);
    std::vector<double> densities(static_cast<std::size_t>(high / width - firstBin) + 1);
    for (const double value : values) {
        const double bin = value / width - firstBin;
        if (bin >= 0 && bin < static_cast<double>(densities.size())) {
            densities[static_cast<std::size_t>(bin)] += 1 / (count * width);
        }
    }

    double edge = firstBin * width;
    QList<QPointF> outline{{edge, 0}};
    for (const double density : densities) {
        outline.emplace_back(edge, density);
        edge += width;
        outline.emplace_back(edge, density);
    }
    outline.emplace_back(edge, 0);
    return outline;
}

} // namespace

Marginals::Marginals(const Chains& chains, PosteriorSummary summaryOfChains)
    : summary(std::move(summaryOfChains)) {
    for (std::size_t index = 0; index < summarisedCount; ++index) {
        const auto quantity = static_cast<Quantity>(index);
        std::vector<double> values = pooledDraws(chains, quantity);
        const auto count = static_cast<double>(values.size());
        if (std::ranges::min(values) == std::ranges::max(values)) {
            continue;
        }
        if (quantity == Quantity::RRel) {
            shareOfEqualDiversification = static_cast<double>(std::erase(values, 0.0)) / count;
        }
        outlines.at(index) = histogramOutline(std::move(values), count);
    }
}

} // namespace cladewise
