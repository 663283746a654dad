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

struct Marker {
    QPointF point;
    Mark mark;
    QColor colour;
};

/// A shaded part of the plane. An outline inside another is a hole.
struct Region {
    std::vector<QList<QPointF>> outlines;
    QColor colour;
};

/// One panel, as plain data that any thread can build. All its text is plain.
struct Plot {
    QString title;
    QString explanation; ///< How to read it.
    Legend key;
    Axis x;
    Axis y;
    std::vector<Region> regions; ///< Below the curves.
    std::vector<Curve> curves;
    std::vector<Marker> markers; ///< Above the curves.
    QString note;                ///< A few words in the top right corner.

    bool isEmpty() const { return x.ticks.empty(); }
};

/// Plots that make one figure together.
struct PlotSheet {
    std::vector<Plot> plots;
    Legend legend;
    QString caption; ///< Fills the cell after the last plot.
};

} // namespace cladewise
