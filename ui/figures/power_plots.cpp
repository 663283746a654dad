#include "ui/figures/power_plots.h"

#include "core/analysis/lab/experiment.h"
#include "ui/figures/rate_plots.h"

namespace cladewise {
namespace {

using enum Quantity;

/// Dashed and open for skeletal trees, as in the paper.
struct MethodLook {
    Knowledge method;
    Mark line;
    Mark point;
    QColor colour;
};

std::array<MethodLook, 2> looksOf(const Style& style) {
    return {{{Knowledge::Skeletal, Mark::DashedLine, Mark::Ring, style.seriesColour(3)},
             {Knowledge::Unresolved, Mark::Line, Mark::Dot,
              style.isGreyscale ? style.ink : style.difference}}};
}

class PowerPanels {
public:
    PowerPanels(const PowerResults& results, const Style& style)
        : results_(results), style_(style) {}

    Plot estimates(std::size_t rateSet, Quantity quantity) const {
        const ModelRates& rates = results_.request.rateSets[rateSet];
        const double truth = valueOf(quantity, rates.model, rates.parameters);
        Plot plot = frame(Labels::symbol(quantity), rateSet, truth);
        Extent up{std::min(truth, 0.0), std::max(truth, 0.0)};
        for (const MethodLook& look : looksOf(style_)) {
            Curve lower{{}, look.colour, 1.3, lineOf(look.line)};
            Curve upper = lower;
            for (const PowerPoint& point : powerCurve(results_, rateSet, look.method)) {
                const MeanAndInterval& estimate =
                    point.estimates[static_cast<std::size_t>(quantity)];
                lower.points << QPointF(point.tipShare, estimate.lower);
                upper.points << QPointF(point.tipShare, estimate.upper);
                plot.markers.push_back(
                    {{point.tipShare, estimate.mean}, look.point, look.colour, 3.2});
                up.include(estimate.lower);
                up.include(estimate.upper);
            }
            if (!lower.points.empty()) {
                plot.curves.insert(plot.curves.end(), {lower, upper});
            }
        }
        if (up.min < 0 && truth != 0) {
            plot.curves.push_back({{{0, 0}, {plot.x.max, 0}}, style_.outline, 1});
        }
        const double margin = up.max > up.min ? (up.max - up.min) / 20 : 1;
        plot.y = {.min = up.min < 0 ? up.min - margin : 0,
                  .max = up.max + margin,
                  .title = Labels::symbol(quantity)};
        plot.explanation = PowerPlots::tr(
            "Points are the posterior means, and curves the ends of the 95% intervals, each "
            "averaged over the trees. The dotted line is the true value.");
        return plot;
    }

    Plot detection(std::size_t rateSet) const {
        Plot plot = frame(PowerPlots::tr("Difference found"), rateSet, 0.05);
        for (const MethodLook& look : looksOf(style_)) {
            Curve curve{{}, look.colour, 1.5, lineOf(look.line)};
            for (const PowerPoint& point : powerCurve(results_, rateSet, look.method)) {
                curve.points << QPointF(point.tipShare, point.detected);
                plot.markers.push_back({curve.points.back(), look.point, look.colour, 3.8});
            }
            if (!curve.points.empty()) {
                plot.curves.push_back(curve);
            }
        }
        plot.y = {.min = -0.03, .max = 1.03, .title = PowerPlots::tr("Share of trees")};
        plot.explanation = PowerPlots::tr(
            "How often the 95% interval of r₁ − r₀ excludes 0. Where the true rates differ, this "
            "is the power. Where they do not, it should stay near the dotted line.");
        return plot;
    }

private:
    Plot frame(const QString& title, std::size_t rateSet, double dotted) const {
        const ModelRates& rates = results_.request.rateSets[rateSet];
        const bool areEqual = valueOf(RRel, rates.model, rates.parameters) == 0;
        Plot plot;
        plot.title =
            (areEqual ? PowerPlots::tr("%1, equal rates") : PowerPlots::tr("%1, unequal rates"))
                .arg(title);
        plot.x = {.max = 1.04, .title = PowerPlots::tr("Proportion of tips")};
        plot.curves.push_back({{{0, dotted}, {plot.x.max, dotted}}, style_.ink, 1, Qt::DotLine});
        return plot;
    }

    const PowerResults& results_;
    const Style& style_;
};

} // namespace

QString PowerPlots::title(PowerFigure figure) {
    return std::array{tr("Power"), tr("Diversification (the paper's Fig. 6)"),
                      tr("Rates (the paper's Fig. 5)")}
        .at(static_cast<std::size_t>(figure));
}

QString PowerPlots::keyword(PowerFigure figure) {
    return QString::fromUtf16(
        std::array{u"power", u"diversification", u"rates"}.at(static_cast<std::size_t>(figure)));
}

PlotSheet PowerPlots::sheet(const PowerResults& results, PowerFigure figure, const Style& style) {
    const PowerPanels panels(results, style);
    const std::size_t sets = results.request.rateSets.size();
    PlotSheet sheet{{}, static_cast<int>(figure == PowerFigure::Rates ? sets + 1 : sets), {}};
    for (const MethodLook& look : looksOf(style)) {
        sheet.legend.push_back({look.line, look.colour, titleOf(look.method)});
    }
    sheet.legend.push_back(
        {Mark::DottedLine, style.ink,
         figure == PowerFigure::Detection ? tr("Expected by chance") : tr("True value")});

    if (figure == PowerFigure::Rates) {
        for (const auto& [first, second] : {std::pair(Lambda0, Lambda1), {Mu0, Mu1}, {Q01, Q10}}) {
            sheet.plots.insert(sheet.plots.end(),
                               {panels.estimates(0, first), panels.estimates(0, second)});
            if (sets > 1) { // Its states are alike, so one stands for both.
                sheet.plots.push_back(panels.estimates(1, first));
            }
        }
        return sheet;
    }
    for (const Quantity quantity :
         figure == PowerFigure::Detection ? std::vector{RRel} : std::vector{R0, R1, RRel}) {
        for (std::size_t set = sets; set-- > 0;) {
            sheet.plots.push_back(figure == PowerFigure::Detection
                                      ? panels.detection(set)
                                      : panels.estimates(set, quantity));
        }
    }
    return sheet;
}

} // namespace cladewise
