#include "ui/charts/plot_chart.h"

#include "ui/figures/style.h"

#include <QAreaSeries>
#include <QCategoryAxis>
#include <QChart>
#include <QFontMetricsF>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace cladewise {
namespace {

constexpr double axisTitleSize = 16;
constexpr double markerRadius = 4.5;

QCategoryAxis* addAxis(QChart& chart, Qt::AlignmentFlag side) {
    // Categories, because a value axis chooses ticks that are not round and then rounds the labels.
    auto* axis = new QCategoryAxis;
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setTruncateLabels(false);
    axis->setLabelsFont(style::font(10));
    axis->setLabelsColor(style::softInk);
    axis->setLinePen(QPen(style::outline, 1));
    axis->setGridLinePen(QPen(style::grid, 1));
    axis->setGridLineVisible(side == Qt::AlignLeft);
    chart.addAxis(axis, side);
    return axis;
}

void showAxis(QCategoryAxis& shown, const Axis& axis) {
    for (const QString& label : shown.categoriesLabels()) {
        shown.remove(label);
    }
    // Ticks on the very ends must not be lost to rounding.
    const double span = axis.max - axis.min;
    shown.setRange(axis.min - span * 1e-6, axis.max + span * 1e-6);
    shown.setStartValue(axis.min - span);
    for (const Tick& tick : axis.ticks) {
        shown.append(tick.label.toHtmlEscaped(), tick.value);
    }
}

double widestLabel(const Axis& axis) {
    const QFontMetricsF metrics(style::font(10));
    double widest = 0;
    for (const Tick& tick : axis.ticks) {
        widest = std::max(widest, metrics.horizontalAdvance(tick.label));
    }
    return widest;
}

/// QChart::setPlotArea moves the series but can leave the axes behind, so size the chart instead.
void fitPlotArea(QChart& chart, const QRectF& wanted) {
    for (int attempt = 0; attempt < 3; ++attempt) {
        chart.layout()->activate();
        const QRectF actual = chart.mapRectToScene(chart.plotArea());
        if (actual == wanted) {
            return;
        }
        const QRectF outer = chart.geometry();
        chart.setGeometry({outer.topLeft() + wanted.topLeft() - actual.topLeft(),
                           outer.bottomRight() + wanted.bottomRight() - actual.bottomRight()});
    }
}

/// From a plot's values to the painter's pixels.
QTransform placement(const Plot& plot, const QRectF& plotArea) {
    const double across = plotArea.width() / (plot.x.max - plot.x.min);
    const double up = plotArea.height() / (plot.y.max - plot.y.min);
    return {across,
            0,
            0,
            -up,
            plotArea.left() - across * plot.x.min,
            plotArea.bottom() + up * plot.y.min};
}

QPainterPath pathOf(const Region& region) {
    QPainterPath path;
    for (const QList<QPointF>& outline : region.outlines) {
        path.addPolygon(outline);
    }
    return path;
}

QPen penOf(const Curve& curve) {
    return {curve.colour, curve.width, curve.line, Qt::FlatCap, Qt::BevelJoin};
}

bool looksAlike(const Curve& a, const Curve& b) {
    return penOf(a) == penOf(b) && a.filled == b.filled;
}

/// A long one is set smaller, to fit.
void paintCaption(QPainter& painter, const QRectF& area, const QString& caption) {
    for (int pixels = 12; pixels > 7; --pixels) {
        painter.setFont(style::font(pixels));
        if (painter.boundingRect(area, Qt::TextWordWrap, caption).height() <= area.height()) {
            break;
        }
    }
    painter.setPen(style::ink);
    painter.drawText(area, Qt::TextWordWrap, caption);
}

} // namespace

PlotChart::PlotChart(Heading heading)
    : heading_(heading), scene_(std::make_unique<QGraphicsScene>()), chart_(new QChart),
      xAxis_(addAxis(*chart_, Qt::AlignBottom)), yAxis_(addAxis(*chart_, Qt::AlignLeft)) {
    chart_->legend()->hide();
    chart_->setBackgroundVisible(false);
    chart_->setMargins({});
    chart_->setMinimumSize(1, 1);
    chart_->resize(400, 300);
    chart_->layout()->setContentsMargins(0, 0, 0, 0);
    scene_->setItemIndexMethod(QGraphicsScene::NoIndex);
    scene_->addItem(chart_);
}

PlotChart::~PlotChart() = default;

void PlotChart::setPlot(const Plot& plot) {
    // Making series is slow, and from one update of a run to the next only their points change.
    if (!std::ranges::equal(plot.curves, plot_.curves, looksAlike)) {
        chart_->removeAllSeries();
        series_.clear();
        for (const Curve& curve : plot.curves) {
            addSeriesFor(curve);
        }
        plot_.x = plot_.y = {};
    }
    if (plot.x != plot_.x) {
        showAxis(*xAxis_, plot.x);
    }
    if (plot.y != plot_.y) {
        showAxis(*yAxis_, plot.y);
    }
    for (std::size_t index = 0; index < series_.size(); ++index) {
        const QList<QPointF>& points = plot.curves[index].points;
        series_[index].line->replace(points);
        if (QAreaSeries* shade = series_[index].shade) {
            shade->upperSeries()->replace(points);
            shade->lowerSeries()->replace({{points.front().x(), 0}, {points.back().x(), 0}});
        }
    }
    yAxis_->setGridLineVisible(plot.regions.empty());
    plot_ = plot;
}

void PlotChart::addSeriesFor(const Curve& curve) {
    const auto add = [this](QAbstractSeries* series) {
        chart_->addSeries(series);
        series->attachAxis(xAxis_);
        series->attachAxis(yAxis_);
    };
    Series series{.line = new QLineSeries, .shade = nullptr};
    if (curve.filled) {
        series.shade = new QAreaSeries;
        series.shade->setUpperSeries(new QLineSeries(series.shade));
        series.shade->setLowerSeries(new QLineSeries(series.shade));
        series.shade->setPen(Qt::NoPen);
        series.shade->setBrush(style::translucent(curve.colour, 0.22F));
        add(series.shade);
    }
    series.line->setPen(penOf(curve));
    add(series.line);
    series_.push_back(series);
}

void PlotChart::paint(QPainter& painter, const QRectF& area) {
    // A fixed plot area keeps panels aligned, and still while their ticks change.
    const QMarginsF margins(axisTitleSize + 12 + std::max(28.0, widestLabel(plot_.y)),
                            heading_ == Heading::Shown ? legendHeight + 6 : 8,
                            std::max(16.0, widestLabel(plot_.x) / 2 + 6), axisTitleSize + 18);
    const QRectF whole({}, area.size());
    const QRectF plotArea = whole - margins;
    if (plot_.isEmpty() || !plotArea.isValid()) {
        return;
    }
    fitPlotArea(*chart_, plotArea);

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF placed = plotArea.translated(area.topLeft());
    const QTransform toArea = placement(plot_, placed);
    for (const Region& region : plot_.regions) {
        painter.fillPath(toArea.map(pathOf(region)), region.colour);
    }
    painter.setBrush(Qt::NoBrush); // Qt Charts would fill dashed lines with it.
    scene_->render(&painter, area, whole);
    for (const Marker& marker : plot_.markers) {
        paintMark(painter, marker.mark, marker.colour, toArea.map(marker.point), markerRadius);
    }
    paintTitles(painter, area, placed);
    painter.restore();
}

void PlotChart::paintTitles(QPainter& painter, const QRectF& area, const QRectF& plotArea) const {
    if (heading_ == Heading::Shown) {
        const double keyLeft = plotArea.right() - legendWidth(plot_.key);
        paintLegend(painter, plot_.key,
                    {keyLeft, area.top(), area.right() - keyLeft, legendHeight});
        painter.setFont(style::font(12, QFont::Bold));
        painter.setPen(style::ink);
        const double titleLeft = area.left() + 4;
        paintText(painter, {titleLeft, area.top() + legendHeight / 2}, Qt::AlignLeft,
                  QFontMetricsF(painter.font())
                      .elidedText(plot_.title, Qt::ElideRight, keyLeft - titleLeft - 6));
    }
    painter.setFont(style::font(11));
    painter.setPen(style::caution);
    paintText(
        painter, plotArea.topRight() + QPointF(0, 4), Qt::AlignRight,
        QFontMetricsF(painter.font()).elidedText(plot_.note, Qt::ElideMiddle, plotArea.width()));
    painter.setPen(style::ink);
    paintText(painter, {plotArea.center().x(), area.bottom() - axisTitleSize / 2 - 1},
              Qt::AlignHCenter, plot_.x.title);
    painter.translate(area.left() + axisTitleSize / 2 + 1, plotArea.center().y());
    painter.rotate(-90);
    paintText(painter, {}, Qt::AlignHCenter, plot_.y.title);
}

Figure sheetFigure(const QString& title, const PlotSheet& sheet) {
    static constexpr int columns = 3;
    static constexpr int margin = 10;
    static constexpr QSize cell(290, 230);
    const auto cellAt = [](int index) {
        const QPoint offset(index % columns * cell.width(),
                            index / columns * (cell.height() + margin));
        return QRectF(offset, cell).translated(margin, 1.5 * margin + legendHeight);
    };
    const int cellCount = static_cast<int>(sheet.plots.size()) + (sheet.caption.isEmpty() ? 0 : 1);
    const QSize size(columns * cell.width() + 2 * margin,
                     qRound(cellAt(cellCount - 1).bottom()) + margin);

    return {title, size, [=](QPainter& painter) {
                paintLegend(painter, sheet.legend,
                            {margin + 4, margin, size.width() - 3.0 * margin, legendHeight});
                int index = 0;
                for (const Plot& plot : sheet.plots) {
                    PlotChart chart;
                    chart.setPlot(plot);
                    chart.paint(painter, cellAt(index++));
                }
                paintCaption(painter, cellAt(index).adjusted(30, legendHeight + 6, -margin, 0),
                             sheet.caption);
            }};
}

Figure plotFigure(const Plot& plot) {
    static constexpr QSize size(700, 520);
    return {plot.title, size, [=](QPainter& painter) {
                PlotChart chart;
                chart.setPlot(plot);
                chart.paint(painter, QRectF({}, size).adjusted(10, 10, -10, -10));
            }};
}

} // namespace cladewise
