#include "ui/figures/legend.h"

#include "ui/figures/style.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>

namespace cladewise {
namespace {

constexpr double markRadius = 4.5;
constexpr double labelGap = 5;
constexpr double entryGap = 12;

double markWidth(Mark mark) {
    using enum Mark;
    const bool isWide =
        mark == Line || mark == DashedLine || mark == DottedLine || mark == Triangle;
    return (isWide ? 4 : 2) * markRadius;
}

Qt::PenStyle lineOf(Mark mark) {
    return mark == Mark::DashedLine   ? Qt::DashLine
           : mark == Mark::DottedLine ? Qt::DotLine
                                      : Qt::SolidLine;
}

double widthWithLabelsUpTo(const Legend& legend, double labelLimit) {
    const QFontMetricsF metrics(style::font(12));
    double width = -entryGap;
    for (const LegendEntry& entry : legend) {
        width += markWidth(entry.mark) + labelGap + entryGap +
                 std::min(labelLimit, metrics.horizontalAdvance(entry.label));
    }
    return std::max(0.0, width);
}

} // namespace

Legend stateLegend(const StateNames& names) {
    return {{Mark::Dot, style::stateColours[0], Labels::state(0, names)},
            {Mark::Dot, style::stateColours[1], Labels::state(1, names)}};
}

void paintMark(QPainter& painter, Mark mark, const QColor& colour, QPointF centre, double radius) {
    const QPointF across(radius, 0);
    const QPointF down(0, radius);
    const bool hollow = mark == Mark::Ring || mark == Mark::Triangle;
    painter.setPen(hollow ? QPen(colour, 1) : QPen(Qt::NoPen));
    painter.setBrush(hollow ? style::paper : colour);
    switch (mark) {
    case Mark::Line:
    case Mark::DashedLine:
    case Mark::DottedLine:
        painter.setPen(QPen(colour, 1.8, lineOf(mark), Qt::FlatCap));
        painter.drawLine(centre - 2 * across, centre + 2 * across);
        break;
    case Mark::Tick:
        painter.setPen(QPen(colour, 1, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(centre - down, centre + down);
        break;
    case Mark::Dot:
        painter.drawEllipse(centre, radius, radius);
        break;
    case Mark::Ring:
        painter.drawEllipse(centre, radius - 0.5, radius - 0.5);
        break;
    case Mark::Diamond:
        painter.drawPolygon(
            QPolygonF({centre - across, centre - down, centre + across, centre + down}));
        break;
    case Mark::Triangle:
        painter.setBrush(style::cladeFill);
        painter.drawPolygon(QPolygonF(
            {centre - 2 * across, centre + 2 * across - down, centre + 2 * across + down}));
        break;
    }
}

double legendWidth(const Legend& legend) {
    return widthWithLabelsUpTo(legend, qInf());
}

void paintLegend(QPainter& painter, const Legend& legend, const QRectF& area) {
    double labelLimit = area.width();
    while (labelLimit > 1 && widthWithLabelsUpTo(legend, labelLimit) > area.width() + 0.5) {
        labelLimit *= 0.9;
    }
    painter.setFont(style::font(12));
    const QFontMetricsF metrics(style::font(12));
    QPointF position(area.left(), area.center().y());
    for (const LegendEntry& entry : legend) {
        const double width = markWidth(entry.mark);
        paintMark(painter, entry.mark, entry.colour, position + QPointF(width / 2, 0), markRadius);
        position.rx() += width + labelGap;
        const QString label = metrics.elidedText(entry.label, Qt::ElideRight, labelLimit);
        painter.setPen(style::ink);
        paintText(painter, position, Qt::AlignLeft, label);
        position.rx() += metrics.horizontalAdvance(label) + entryGap;
    }
}

void paintText(QPainter& painter, QPointF anchor, Qt::AlignmentFlag alignment,
               const QString& text) {
    const QFontMetricsF metrics(painter.font());
    if (alignment != Qt::AlignLeft) {
        anchor.rx() -= metrics.horizontalAdvance(text) / (alignment == Qt::AlignRight ? 1 : 2);
    }
    painter.drawText(anchor + QPointF(0, metrics.capHeight() / 2), text);
}

} // namespace cladewise
