#pragma once

#include "ui/figures/axis.h"
#include "ui/figures/legend.h"

#include <QColor>
#include <QList>
#include <QPointF>

#include <vector>

namespace cladewise {

struct Curve {
    QList<QPointF> points; ///< All within the axes, since SVG files ignore clipping.
    QColor colour;
    double width = 1;
    Qt::PenStyle line = Qt::SolidLine;
    bool filled = false; ///< Shaded down to y = 0.
};

/// One panel, as plain data that any thread can build. All its text is plain.
struct Plot {
    QString title;
    QString explanation; ///< How to read it.
    Legend key;
    Axis x;
    Axis y;
    std::vector<Curve> curves;
};

/// Plots that make one figure together.
struct PlotSheet {
    std::vector<Plot> plots;
    Legend legend;
    QString caption; ///< Fills the cell after the last plot.
};

} // namespace cladewise
