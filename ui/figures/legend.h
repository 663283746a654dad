#pragma once

#include "ui/figures/labels.h"

#include <QColor>
#include <QRectF>

#include <cstdint>
#include <vector>

class QPainter;

namespace cladewise {

enum class Mark : std::uint8_t { Line, DashedLine, DottedLine, Tick, Dot, Ring, Diamond, Triangle };

struct LegendEntry {
    Mark mark;
    QColor colour;
    QString label;
};

using Legend = std::vector<LegendEntry>;

inline constexpr double legendHeight = 24;

Legend stateLegend(const StateNames& names);

void paintMark(QPainter& painter, Mark mark, const QColor& colour, QPointF centre, double radius);

double legendWidth(const Legend& legend);

/// Paints one row from the left of `area`. If it is too long, its longest labels are shortened.
void paintLegend(QPainter& painter, const Legend& legend, const QRectF& area);

/// Paints one line of plain text in the painter's font and pen, aligned horizontally to `anchor`
/// and centred on it vertically.
void paintText(QPainter& painter, QPointF anchor, Qt::AlignmentFlag alignment, const QString& text);

} // namespace cladewise
