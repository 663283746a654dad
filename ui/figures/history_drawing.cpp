#include "ui/figures/history_drawing.h"

#include "ui/figures/axis.h"
#include "ui/figures/rate_plots.h"
#include "ui/figures/text.h"

#include <QPainter>

#include <algorithm>
#include <ranges>

namespace cladewise {
namespace {

constexpr double sideRoom = 12;

/// What is known of a stretch from those that descend from it.
struct Place {
    bool survives = false;
    double rows = 0;
    double nextRow = 0; ///< For its next child.
    Extent children;
};

} // namespace

HistoryDrawing::HistoryDrawing(const History& history, const Rates& rates, bool showsExtinct) {
    const std::vector<History::Stretch>& stretches = history.stretches();
    const auto youngestFirst =
        std::views::iota(std::size_t{0}, stretches.size()) | std::views::reverse;
    std::vector<Place> places(stretches.size());
    for (const std::size_t index : youngestFirst) {
        Place& place = places[index];
        place.survives = place.survives || stretches[index].isAlive;
        place.rows = std::max(place.rows, place.survives || showsExtinct ? 1.0 : 0.0);
        if (index > 0) {
            places[stretches[index].parent].survives |= place.survives;
            places[stretches[index].parent].rows += place.rows;
        }
    }
    std::vector<double> tops(stretches.size());
    for (std::size_t index = 1; index < stretches.size(); ++index) {
        double& next = places[stretches[index].parent].nextRow;
        tops[index] = places[index].nextRow = next;
        next += places[index].rows;
    }
    std::vector<double> rows(stretches.size());
    for (const std::size_t index : youngestFirst) {
        const Extent& children = places[index].children;
        rows[index] =
            children.min <= children.max ? (children.min + children.max) / 2 : tops[index] + 0.5;
        if (index > 0 && places[index].rows > 0) {
            places[stretches[index].parent].children.include(rows[index]);
        }
    }
    for (std::size_t index = 0; const History::Stretch& stretch : stretches) {
        if (places[index].rows > 0) {
            QList<QLineF>& lines =
                lines_[places[index].survives ? 1 : 0][rates.observed[stretch.state]];
            lines << QLineF(stretch.start, rows[index], stretch.end, rows[index]);
            if (index > 0) {
                lines << QLineF(stretch.start, rows[stretch.parent], stretch.start, rows[index]);
            }
        }
        duration_ = std::max(duration_, stretch.end);
        ++index;
    }
    rowCount_ = places.front().rows;
}

void HistoryDrawing::paintWhole(QPainter& painter, const QRectF& area, const Style& style,
                                const std::optional<QString>& /*axisTitle*/) const {
    const QRectF body = area.adjusted(sideRoom, 2, -sideRoom, -axisHeight);
    const QTransform toBody(body.width() / duration_, 0, 0, body.height() / rowCount_, body.left(),
                            body.top());
    const bool isCrowded = rowCount_ > 4 * body.height();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, !isCrowded);
    for (const bool survives : {false, true}) {
        for (std::size_t state = 0; state < 2; ++state) {
            QList<QLineF> lines = lines_[survives ? 1 : 0][state];
            std::ranges::transform(lines, lines.begin(),
                                   [&](const QLineF& line) { return toBody.map(line); });
            painter.setPen(QPen(style.tint(style.stateColours[state], survives ? 1 : 0.35F),
                                std::clamp(0.5 * body.height() / rowCount_, 1.0, 2.0)));
            painter.drawLines(lines);
        }
    }
    painter.restore();
    paintAxis(painter,
              {body.bottomLeft() + QPointF(0, 4), body.bottomRight() + QPointF(0, axisHeight)},
              style);
}

void HistoryDrawing::paintAxis(QPainter& painter, const QRectF& area, const Style& style) const {
    const Axis axis = fitted({.max = duration_, .title = tr("Time since the first lineage")},
                             area.width(), Qt::Horizontal, style);
    painter.setFont(tickFont(style));
    painter.setPen(style.softInk);
    painter.drawLine(area.topLeft(), area.topRight());
    for (const Tick& tick : axis.ticks) {
        const QPointF foot = area.topLeft() + QPointF(area.width() * tick.value / duration_, 0);
        if (tick.value <= duration_) {
            painter.drawLine(foot, foot + QPointF(0, 4));
            paintText(painter, foot + QPointF(0, 12), Qt::AlignHCenter, tick.label);
        }
    }
    paintText(painter, {area.center().x(), area.top() + 27}, Qt::AlignHCenter, axis.title);
}

} // namespace cladewise
