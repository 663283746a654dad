#include "ui/figures/rate_plots.h"

#include "ui/figures/style.h"

#include <algorithm>
#include <cmath>

namespace cladewise {
namespace {

constexpr double outlineWidth = 1.4;

/// Quantities that share a panel: one for each state, or one alone.
struct Panel {
    QString title;
    QString axisTitle;
    std::vector<Quantity> quantities;

    QColor colour(std::size_t index) const {
        if (quantities.size() > 1) {
            return style::stateColours.at(index);
        }
        return quantities.front() == Quantity::RRel ? style::difference : style::softInk;
    }

    Legend key() const {
        if (quantities.size() == 1) {
            return {};
        }
        return {{Mark::Line, colour(0), Labels::symbol(quantities[0])},
                {Mark::DashedLine, colour(1), Labels::symbol(quantities[1])}};
    }
};

std::vector<Panel> ratePanels() {
    using enum Quantity;
    return {{RatePlots::tr("Speciation"), QStringLiteral("λ"), {Lambda0, Lambda1}},
            {RatePlots::tr("Extinction"), QStringLiteral("μ"), {Mu0, Mu1}},
            {RatePlots::tr("State change"), QStringLiteral("q"), {Q01, Q10}},
            {RatePlots::tr("Diversification"), QStringLiteral("r = λ − μ"), {R0, R1}},
            {RatePlots::tr("Relative diversification"), Labels::symbol(RRel), {RRel}}};
}

struct Range {
    double min = qInf();
    double max = -qInf();

    void include(double value) {
        min = std::min(min, value);
        max = std::max(max, value);
    }
};

Curve verticalLine(double x, double top) {
    return {.points = {{x, 0}, {x, top}}, .colour = style::softInk, .line = Qt::DotLine};
}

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
QList<QPointF> histogramOutline(std::vector<double> values) {
    constexpr double tailLeftOff = 0.002;
    const auto count = static_cast<double>(values.size());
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

Plot posteriorPlot(const Panel& panel, const Chains& chains, const PosteriorSummary& summary) {
    Plot plot;
    plot.title = panel.title;
    plot.key = panel.key();
    plot.explanation = RatePlots::tr("The higher the histogram, the more probable the rate. "
                                     "The bar below it spans the central 95% of the draws.");
    Range rates;
    double peak = 0;
    for (std::size_t index = 0; index < panel.quantities.size(); ++index) {
        const auto outline = histogramOutline(pooledDraws(chains, panel.quantities[index]));
        for (const QPointF& corner : outline) {
            rates.include(corner.x());
            peak = std::max(peak, corner.y());
        }
        plot.curves.push_back(
            {outline, panel.colour(index), outlineWidth, style::stateLines.at(index), true});
    }

    const double barSpacing = peak * 0.07;
    double barLevel = 0;
    for (std::size_t index = 0; index < panel.quantities.size(); ++index) {
        const Summary& posterior = summary[panel.quantities[index]];
        barLevel -= barSpacing;
        if (std::isfinite(posterior.upper - posterior.lower)) {
            rates.include(posterior.lower);
            rates.include(posterior.upper);
            plot.curves.push_back({{{posterior.lower, barLevel}, {posterior.upper, barLevel}},
                                   panel.colour(index),
                                   3.5});
        }
    }

    const double top = peak * 1.05;
    if (panel.quantities.front() == Quantity::RRel) {
        const double margin = (rates.max - rates.min) / 20;
        rates.include(-margin);
        rates.include(margin);
        plot.curves.push_back(verticalLine(0, top));
    }
    plot.x = roundAxis(rates.min, rates.max, 5, panel.axisTitle);
    plot.y = roundAxis(0, top, 5, RatePlots::tr("Density"));
    plot.y.min = barLevel - barSpacing;
    return plot;
}

QColor chainShade(const QColor& colour, std::size_t chain, std::size_t chainCount) {
    const float position = (static_cast<float>(chain) + 0.5F) / static_cast<float>(chainCount);
    return QColor::fromHslF(colour.hslHueF(), colour.hslSaturationF() * 0.7F,
                            colour.lightnessF() + 0.24F - 0.36F * position, 0.75F);
}

Plot tracePlot(const Panel& panel, const Chains& chains, std::size_t stride) {
    // More would only fill the panel with ink, slowly.
    constexpr std::size_t pointsPerQuantity = 600;
    const std::size_t pointsPerChain = std::max<std::size_t>(pointsPerQuantity / chains.size(), 20);

    Plot plot;
    plot.title = panel.title;
    plot.explanation = RatePlots::tr("Each chain's draws in order, with a shade for each chain. "
                                     "Chains that agree overlap in one level band.");
    Range values;
    double lastStep = 5;
    for (std::size_t chain = 0; chain < chains.size(); ++chain) {
        const std::vector<Draw>& draws = chains[chain];
        const std::size_t skip = draws.size() / pointsPerChain + 1;
        lastStep = std::max(lastStep, static_cast<double>(draws.size() * stride));
        for (std::size_t index = 0; index < panel.quantities.size(); ++index) {
            Curve trace{{}, chainShade(panel.colour(index), chain, chains.size())};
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
    plot.x = roundAxis(0, lastStep, 4, RatePlots::tr("Step"));
    plot.y = roundAxis(values.min, values.max, 5, panel.axisTitle);
    return plot;
}

QList<QPointF> densityCurve(const Prior& prior, double end) {
    constexpr int segments = 80;
    QList<QPointF> points;
    for (int point = 0; point <= segments; ++point) {
        // Closer together near 0, where a narrow prior has all its shape.
        const double rate = end * std::pow(static_cast<double>(point) / segments, 2);
        points.emplace_back(rate, std::exp(prior.logDensity(rate)));
    }
    return points;
}

} // namespace

PlotSheet RatePlots::posteriors(const Chains& chains, const PosteriorSummary& summary,
                                const StateNames& names) {
    if (summary.drawCount == 0) {
        return {};
    }
    using enum Quantity;
    PlotSheet sheet;
    for (const Panel& panel : ratePanels()) {
        sheet.plots.push_back(posteriorPlot(panel, chains, summary));
    }
    sheet.legend = stateLegend(names);
    sheet.caption =
        QStringList{Labels::probability(R1, R0, summary.probabilityR1AboveR0),
                    Labels::probability(Q10, Q01, summary.probabilityQ10AboveQ01),
                    tr("Posterior densities from %Ln draw(s). Bars span the central 95% "
                       "credibility intervals. Rates are per lineage and unit of the tree's time.",
                       nullptr, static_cast<int>(summary.drawCount))}
            .join(QStringLiteral("\n\n"));
    return sheet;
}

PlotSheet RatePlots::traces(const Chains& chains, const StateNames& names, std::size_t stride) {
    if (std::ranges::all_of(chains, &std::vector<Draw>::empty)) {
        return {};
    }
    std::vector<Panel> panels = ratePanels();
    panels.push_back({Labels::meaning(Quantity::LogPosterior),
                      Labels::symbol(Quantity::LogPosterior),
                      {Quantity::LogPosterior}});
    PlotSheet sheet;
    for (const Panel& panel : panels) {
        sheet.plots.push_back(tracePlot(panel, chains, stride));
    }
    sheet.legend = stateLegend(names);
    return sheet;
}

Plot RatePlots::prior(Quantity rate, const Prior& prior, const Prior& byDefault) {
    const QColor colour = style::stateColours.at(static_cast<std::size_t>(rate) % 2);
    const double end = std::max(prior.quantile(0.99), byDefault.quantile(0.9));

    Plot plot;
    plot.title = Labels::meaning(rate);
    plot.explanation = tr("What is assumed of this rate before the data are seen. The dotted line "
                          "marks the mean, and 95% of the prior lies below %1.")
                           .arg(Labels::number(prior.quantile(0.95)));
    plot.curves.push_back({densityCurve(prior, end), colour, outlineWidth, Qt::SolidLine, true});
    if (prior != byDefault) {
        plot.curves.push_back({densityCurve(byDefault, end), style::outline, 1, Qt::DashLine});
        plot.key.push_back({Mark::DashedLine, style::outline, tr("Default")});
    }
    const double top = 1.05 * std::exp(std::max(prior.logDensity(0), byDefault.logDensity(0)));
    plot.curves.push_back(verticalLine(prior.mean(), top));
    plot.x = roundAxis(0, end, 5, Labels::symbol(rate));
    plot.y = roundAxis(0, top, 5, tr("Density"));
    return plot;
}

} // namespace cladewise
