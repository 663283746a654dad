#pragma once

#include "ui/figures/figure.h"
#include "ui/figures/plot.h"

#include <cstdint>
#include <memory>
#include <vector>

class QAreaSeries;
class QCategoryAxis;
class QChart;
class QGraphicsScene;
class QLineSeries;

namespace cladewise {

enum class Heading : std::uint8_t { Shown, Hidden };

/// Paints a Plot with Qt Charts, on the screen or into a file. For the GUI thread only.
class PlotChart {
public:
    explicit PlotChart(Heading heading = Heading::Shown);
    ~PlotChart();

    const Plot& plot() const { return plot_; }
    void setPlot(const Plot& plot);
    void paint(QPainter& painter, const QRectF& area);

private:
    struct Series {
        QLineSeries* line;
        QAreaSeries* shade; ///< Null unless the curve is filled.
    };

    void addSeriesFor(const Curve& curve);
    void paintTitles(QPainter& painter, const QRectF& area, const QRectF& plotArea) const;

    Heading heading_;
    Plot plot_;
    std::unique_ptr<QGraphicsScene> scene_;
    QChart* chart_;
    QCategoryAxis* xAxis_;
    QCategoryAxis* yAxis_;
    std::vector<Series> series_; ///< One for each curve.
};

/// A sheet's plots in a grid, ready to be exported.
Figure sheetFigure(const QString& title, const PlotSheet& sheet);

Figure plotFigure(const Plot& plot);

} // namespace cladewise
