#include "ui/figures/rate_plots.h"

#include "ui/figures/style.h"

#include <cmath>

namespace cladewise {
namespace {

QColor chainShade(const QColor& colour, std::size_t chain, std::size_t chainCount) {
    const float position = (static_cast<float>(chain) + 0.5F) / static_cast<float>(chainCount);
    return QColor::fromHslF(colour.hslHueF(), colour.hslSaturationF() * 0.7F,
                            colour.lightnessF() + 0.24F - 0.36F * position, 0.75F);
}

Plot tracePlot(const RatePanel& panel, const Chains& chains, std::size_t stride) {
    // More would only fill the panel with ink, slowly.
    constexpr std::size_t pointsPerQuantity = 600;
    constexpr std::size_t mostChains = 8;
    const std::size_t shownCount = std::min(chains.size(), mostChains);
    const std::size_t pointsPerChain = pointsPerQuantity / shownCount;

    Plot plot;
    plot.title = panel.title;
    plot.explanation = RatePlots::tr("Each chain's draws in order, with a shade for each chain. "
                                     "Chains that agree overlap in one level band.");
    Extent values;
    double lastStep = 5;
    for (std::size_t chain = 0; chain < shownCount; ++chain) {
        const std::vector<Draw>& draws = chains[chain * chains.size() / shownCount];
        const std::size_t skip = draws.size() / pointsPerChain + 1;
        lastStep = std::max(lastStep, static_cast<double>(draws.size() * stride));
        for (std::size_t index = 0; index < panel.quantities.size(); ++index) {
            Curve trace{{}, chainShade(panel.colour(index), chain, shownCount)};
            for (std::size_t step = 0; step < draws.size(); step += skip) {
                const double value = draws[step][panel.quantities[index]];
                trace.points.emplace_back(static_cast<double>(step * stride), value);
                values.include(value);
            }
            plot.curves.push_back(std::move(trace));
        }
    }
    plot.key = panel.key();
    for (LegendEntry& entry : plot.key) {
        entry.mark = Mark::Line;
    }
    plot.x = roundAxis(
        0, lastStep, 4,
        shownCount == chains.size()
            ? RatePlots::tr("Step")
            : RatePlots::tr("Step (%1 of %L2 chains)").arg(shownCount).arg(chains.size()));
    plot.y = roundAxis(values.min, values.max, 5, panel.axisTitle);
    return plot;
}

QColor colourOf(Quantity rate) {
    return style::stateColours.at(static_cast<std::size_t>(rate) % observedStateCount);
}

/// A density may have no bound at 0, so the lowest rates are not asked.
double peakOf(const Prior& prior) {
    double peak = 0;
    for (int percent = 1; percent < 100; ++percent) {
        peak = std::max(peak, std::exp(prior.logDensity(
                                  std::max(prior.quantile(percent / 100.0), prior.mean() / 50))));
    }
    return peak;
}

Plot emptyPriorPlot(Quantity rate, double end, double top) {
    Plot plot;
    plot.title = Labels::meaning(rate);
    plot.x = roundAxis(0, end, 5, Labels::symbol(rate));
    plot.y = roundAxis(0, top, 5, RatePlots::tr("Density"));
    return plot;
}

void addDefault(Plot& plot, const Prior& byDefault) {
    plot.curves.push_back({RatePlots::densityCurve(byDefault, {0, plot.x.max}, plot.y.max),
                           style::outline, 1, Qt::DashLine});
    plot.key.push_back({Mark::DashedLine, style::outline, RatePlots::tr("Default")});
}

} // namespace

QColor RatePanel::colour(std::size_t index) const {
    if (quantities.size() > 1) {
        return style::stateColours.at(index);
    }
    return quantities.front() == Quantity::RRel ? style::difference : style::softInk;
}

Legend RatePanel::key() const {
    if (quantities.size() == 1) {
        return {};
    }
    return {{Mark::Line, colour(0), Labels::symbol(quantities[0])},
            {Mark::DashedLine, colour(1), Labels::symbol(quantities[1])}};
}

std::vector<RatePanel> RatePlots::panels() {
    using enum Quantity;
    return {{tr("Speciation"), QStringLiteral("λ"), {Lambda0, Lambda1}},
            {tr("Extinction"), QStringLiteral("μ"), {Mu0, Mu1}},
            {tr("State change"), QStringLiteral("q"), {Q01, Q10}},
            {tr("Diversification"), QStringLiteral("r = λ − μ"), {R0, R1}},
            {tr("Relative diversification"), Labels::symbol(RRel), {RRel}}};
}

PlotSheet RatePlots::traces(const Chains& chains, const StateNames& names, std::size_t stride) {
    if (drawCount(chains) == 0) {
        return {};
    }
    std::vector<RatePanel> traced = panels();
    traced.push_back({Labels::meaning(Quantity::LogPosterior),
                      Labels::symbol(Quantity::LogPosterior),
                      {Quantity::LogPosterior}});
    PlotSheet sheet;
    for (const RatePanel& panel : traced) {
        sheet.plots.push_back(tracePlot(panel, chains, stride));
    }
    sheet.legend = stateLegend(names);
    return sheet;
}

Plot RatePlots::prior(Quantity rate, const Prior& prior, const Prior& byDefault) {
    const double end = std::max(1.05 * prior.quantile(0.99), byDefault.quantile(0.9));
    const double top = 1.1 * std::max(peakOf(prior), peakOf(byDefault));
    Plot plot = emptyPriorPlot(rate, end, top);
    plot.explanation = tr("What is assumed of this rate before the data are seen. The dotted line "
                          "marks the mean, and 95% of the prior lies below %1.")
                           .arg(Labels::number(prior.quantile(0.95)));
    plot.curves.push_back(
        {densityCurve(prior, {0, end}, top), colourOf(rate), outlineWidth, Qt::SolidLine, true});
    if (prior != byDefault) {
        addDefault(plot, byDefault);
    }
    plot.curves.push_back(guideLine(std::min(prior.mean(), end), top));
    return plot;
}

Plot RatePlots::fixedRate(Quantity rate, double value, const Prior& byDefault) {
    Plot plot = emptyPriorPlot(rate, std::max(1.1 * value, byDefault.quantile(0.99)),
                               1.1 * peakOf(byDefault));
    plot.explanation = tr("This rate is not estimated.");
    addDefault(plot, byDefault);
    plot.curves.push_back(spike(value, plot.y.max, colourOf(rate)));
    return plot;
}

QList<QPointF> RatePlots::densityCurve(const Prior& prior, Extent rates, double top) {
    // Even steps follow the tails; quantiles follow a peak or an edge, however narrow.
    constexpr int segments = 60;
    const double nudge = (rates.max - rates.min) * 1e-9;
    std::vector<double> places{prior.quantile(0) - nudge, prior.quantile(1 - 1e-12) + nudge};
    for (int point = 0; point <= segments; ++point) {
        const double share = static_cast<double>(point) / segments;
        places.push_back(std::lerp(rates.min, rates.max, share));
        places.push_back(prior.quantile(std::min(share, 1 - 1e-12)));
    }
    for (const double tail : {1e-5, 1e-4, 1e-3, 5e-3}) {
        places.push_back(prior.quantile(tail));
        places.push_back(prior.quantile(1 - tail));
    }
    std::ranges::sort(places);
    QList<QPointF> points;
    for (const double rate : places) {
        if (rate >= rates.min && rate <= rates.max) {
            points.emplace_back(rate, std::min(top, std::exp(prior.logDensity(rate))));
        }
    }
    return points;
}

Curve RatePlots::guideLine(double rate, double top) {
    return {.points = {{rate, 0}, {rate, top}}, .colour = style::softInk, .line = Qt::DotLine};
}

Curve RatePlots::spike(double rate, double top, const QColor& colour) {
    return {.points = {{rate, 0}, {rate, top}}, .colour = colour, .width = 3};
}

} // namespace cladewise
