#include "ui/figures/branch_plots.h"

#include "ui/figures/rate_plots.h"

#include <QPolygonF>

#include <algorithm>
#include <cmath>
#include <span>

namespace cladewise {
namespace {

Plot curvesOf(const std::vector<double>& ages, const std::vector<StateVector>& values,
              const Rates& rates, const QString& symbol, const Style& style) {
    constexpr std::array byClass{Mark::Line, Mark::DashedLine, Mark::DottedLine, Mark::DashDotLine};
    Plot plot;
    double top = 0;
    for (std::size_t state = 0; state < rates.stateCount; ++state) {
        const bool hasClasses = rates.stateCount > observedStateCount;
        const Mark line = byClass.at(hasClasses ? hiddenClassOf(state) : state);
        Curve curve{{}, style.stateColours.at(observedStateOf(state)), 1.8, lineOf(line)};
        for (std::size_t index = 0; index < ages.size(); ++index) {
            curve.points << QPointF(ages[index], values[index][state]);
            top = std::max(top, values[index][state]);
        }
        const QString name = symbol + QChar(observedStateOf(state) == 0 ? u'₀' : u'₁');
        plot.key.push_back(
            {line, curve.colour,
             hasClasses ? name + QChar::fromLatin1(classLetterOf(hiddenClassOf(state))) : name});
        plot.curves.push_back(std::move(curve));
    }
    plot.x = {.min = ages.front(),
              .max = std::max(ages.back(), std::nextafter(ages.front(), infinity)),
              .title = BranchPlots::tr("Time before the present"),
              .measure = Measure::Time,
              .isReversed = true};
    plot.y = {.max = top > 0 ? 1.05 * top : 1, .title = symbol + QStringLiteral("(t)")};
    return plot;
}

} // namespace

Plot BranchPlots::extinction(const BranchCurves& curves, const Rates& rates, const Style& style) {
    Plot plot = curvesOf(curves.ages, curves.extinction, rates, QStringLiteral("E"), style);
    plot.title = tr("Leaving no trace");
    plot.explanation = tr("E is the probability that a lineage at that time, in each state, leaves "
                          "no descendant in the tree: all die out or go unsampled.");
    return plot;
}

Plot BranchPlots::descendants(const BranchCurves& curves, const Rates& rates, const Style& style) {
    Plot plot = curvesOf(curves.ages, curves.descendants, rates, QStringLiteral("D"), style);
    plot.title = tr("Leaving this clade");
    plot.explanation = tr("D is the probability density that a lineage at that time, in each "
                          "state, gives rise to exactly what is seen above this branch. "
                          "Carried down to the root, it becomes the likelihood.");
    plot.y.title = tr("D(t) / highest");
    plot.note = tr("Highest ln D = %1").arg(Labels::fixed(curves.logScale, 2));
    return plot;
}

Plot BranchPlots::compositions(const CompositionMap& map, const Composition& clade,
                               std::size_t state, const Style& style) {
    constexpr int shades = 10;
    constexpr double logRange = 10;
    double top = logZero;
    for (const StateVector& cell : std::span(map.logProbabilities).subspan(1)) {
        top = std::max(top, cell[state]);
    }
    Plot plot;
    for (int shade = 0; shade < shades; ++shade) {
        plot.regions.push_back(
            {{}, style.tint(style.stateColours.at(state), 1 - static_cast<float>(shade) / shades)});
    }
    const double half = map.step / 2.0;
    for (std::size_t index = 0; index < map.logProbabilities.size(); ++index) {
        const double shade =
            std::max(0.0, (top - map.logProbabilities[index][state]) / logRange * shades);
        const auto [across, up] = std::pair(index / map.side, index % map.side);
        const QPointF centre =
            map.step * QPointF(static_cast<double>(across), static_cast<double>(up));
        if (shade < shades && std::isfinite(top)) {
            plot.regions[static_cast<std::size_t>(shade)].outlines.emplace_back(
                QPolygonF(QRectF(centre - QPointF(half, half), centre + QPointF(half, half))));
        }
    }
    const double end = map.step * static_cast<double>(map.side) - half;
    plot.x = {.min = -half, .max = end, .title = tr("Species in state 0")};
    plot.y = {.min = -half, .max = end, .title = tr("Species in state 1")};
    // Where some states are unknown, the clade lies anywhere along a line.
    const QPointF known(clade.known[0], clade.known[1]);
    plot.curves.push_back(
        {{known + QPointF(clade.unknownCount(), 0), known + QPointF(0, clade.unknownCount())},
         style.ink,
         2});
    plot.markers.push_back(
        {known + QPointF(1, 1) * clade.unknownCount() / 2, Mark::Ring, style.ink});
    plot.key = {{Mark::Ring, style.ink, tr("This clade")}};
    plot.title = tr("From a stem in state %1").arg(state);
    plot.explanation =
        tr("The probability of each composition that the clade could have had, at these rates. The "
           "darkest cells have %1; each paler shade is e times less.")
            .arg(Labels::number(std::exp(top)));
    return plot;
}

Plot BranchPlots::slice(const QList<QPointF>& points, QPointF present, const QString& rate,
                        const Style& style) {
    constexpr double shownDrop = 25;
    if (points.size() < 2) {
        return {};
    }
    const double top = std::max(std::ranges::max(points, {}, &QPointF::y).y(), present.y());
    const double bottom = std::min(top - shownDrop, std::isfinite(present.y()) ? present.y() : top);
    Plot plot;
    plot.title = tr("Likelihood along %1").arg(rate);
    plot.explanation = tr(
        "How ln L changes with the rate that you moved last, while the others stay as they are.");
    plot.x = {.min = points.front().x(),
              .max = points.back().x(),
              .title = rate,
              .measure = Measure::Rate};
    plot.y = {
        .min = bottom - (top - bottom) / 15, .max = top + (top - bottom) / 15, .title = tr("ln L")};
    plot.curves.push_back({points, style.difference, 1.8});
    plot.markers.push_back({present, Mark::Dot, style.ink});
    return plot;
}

} // namespace cladewise
