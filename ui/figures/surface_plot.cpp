#include "ui/figures/surface_plot.h"

#include "ui/figures/rate_plots.h"
#include "ui/figures/style.h"

#include <cmath>
#include <map>

namespace cladewise {
namespace {

/// Marching squares, on a grid with a border of points that are outside every contour.
class ContourTracer {
public:
    ContourTracer(const LikelihoodSurface& surface, double maximum, double drop)
        : surface_(surface), maximum_(maximum), level_(std::sqrt(drop)) {}

    std::vector<QList<QPointF>> trace() && {
        for (std::ptrdiff_t row = -1; row < std::ssize(surface_.axes[1]); ++row) {
            for (std::ptrdiff_t column = -1; column < std::ssize(surface_.axes[0]); ++column) {
                linkCrossings(
                    {{{column, row}, {column + 1, row}, {column + 1, row + 1}, {column, row + 1}}});
            }
        }
        std::vector<QList<QPointF>> outlines;
        while (!next_.empty()) {
            Crossing crossing = next_.begin()->first;
            QList<QPointF>& outline = outlines.emplace_back(QList{placeOf(crossing)});
            while (const auto link = next_.extract(crossing)) {
                crossing = link.mapped();
                outline << placeOf(crossing);
            }
        }
        return outlines;
    }

private:
    using GridPoint = std::array<std::ptrdiff_t, 2>;
    using Crossing = std::pair<GridPoint, GridPoint>; ///< From inside to outside.

    /// The root of the drop, which near a peak grows evenly and so interpolates well.
    double depthAt(GridPoint point) const {
        const auto [column, row] = point;
        if (std::min(column, row) < 0 || column >= std::ssize(surface_.axes[0]) ||
            row >= std::ssize(surface_.axes[1])) {
            return qInf();
        }
        return std::sqrt(
            std::max(0.0, maximum_ - surface_.logLikelihood.begin()[row].begin()[column]));
    }

    void linkCrossings(const std::array<GridPoint, 4>& corners) {
        const auto corner = [&](std::size_t index) { return corners.at(index % corners.size()); };
        const auto isInside = [&](std::size_t index) { return depthAt(corner(index)) < level_; };
        for (std::size_t left = 0; left < corners.size(); ++left) {
            if (isInside(left) && !isInside(left + 1)) {
                std::size_t entered = left + 2;
                while (!isInside(entered)) {
                    ++entered;
                }
                next_[{corner(left), corner(left + 1)}] = {corner(entered), corner(entered - 1)};
            }
        }
    }

    QPointF ratesAt(GridPoint point) const {
        return {surface_.axes[0].begin()[point[0]], surface_.axes[1].begin()[point[1]]};
    }

    QPointF placeOf(const Crossing& crossing) const {
        const auto& [inside, outside] = crossing;
        if (std::isinf(depthAt(outside))) {
            return ratesAt(inside);
        }
        const double share = (level_ - depthAt(inside)) / (depthAt(outside) - depthAt(inside));
        return ratesAt(inside) + share * (ratesAt(outside) - ratesAt(inside));
    }

    const LikelihoodSurface& surface_;
    double maximum_;
    double level_;
    std::map<Crossing, Crossing> next_;
};

} // namespace

std::vector<QList<QPointF>> contours(const LikelihoodSurface& surface, double maximum,
                                     double drop) {
    return ContourTracer(surface, maximum, drop).trace();
}

Plot surfacePlot(const LikelihoodSurface& surface, const SurfaceOptions& options, const Fit& fit) {
    Plot plot;
    plot.title =
        options.refitOthers ? RatePlots::tr("Profile ln L") : RatePlots::tr("Slice of ln L");
    plot.explanation = RatePlots::tr("The darker the shade, the higher the likelihood. The shades "
                                     "end 0.5, 1, 2, 3, 5 and 8 units of ln L below the maximum.");
    const auto axis = [&](std::size_t side) {
        const std::vector<double>& rates = surface.axes.at(side);
        return roundAxis(rates.front(), rates.back(), 6, Labels::symbol(options.rates.at(side)));
    };
    plot.x = axis(0);
    plot.y = axis(1);

    const QColor& hue = style::difference;
    for (float lightness = 0.95F; const double drop : {8.0, 5.0, jointRegionDrop, 2.0, 1.0, 0.5}) {
        const QColor shade = QColor::fromHslF(hue.hslHueF(), 0.45F, lightness);
        plot.regions.push_back({contours(surface, fit.logLikelihood, drop), shade});
        plot.key.insert(plot.key.begin(),
                        {Mark::Dot, shade, Labels::fixed(-drop, drop < 1 ? 1 : 0)});
        lightness -= 0.095F;
    }
    // With the other rates held still, the contour is no confidence region.
    if (options.refitOthers) {
        for (const QList<QPointF>& outline :
             contours(surface, fit.logLikelihood, jointRegionDrop)) {
            plot.curves.push_back({outline, style::ink, 1.2});
        }
        plot.key.push_back({Mark::Line, style::ink, RatePlots::tr("95% region")});
    }
    const Extent shared{std::max(plot.x.min, plot.y.min), std::min(plot.x.max, plot.y.max)};
    if (options.rates[0] / 2 == options.rates[1] / 2 && shared.min < shared.max) {
        plot.curves.push_back({{{shared.min, shared.min}, {shared.max, shared.max}},
                               style::softInk,
                               1.2,
                               Qt::DotLine});
        plot.key.push_back({Mark::DottedLine, style::softInk, RatePlots::tr("Equal")});
    }
    plot.markers.push_back({{fit.rates.at(options.rates[0]), fit.rates.at(options.rates[1])},
                            Mark::Diamond,
                            style::ink});
    plot.key.push_back({Mark::Diamond, style::ink, RatePlots::tr("Maximum")});
    return plot;
}

} // namespace cladewise
