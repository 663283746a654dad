#include "ui/figures/tree_drawing.h"

#include "core/tree/topology.h"
#include "ui/figures/axis.h"
#include "ui/figures/style.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <utility>

namespace cladewise {
namespace {

constexpr double sideMargin = 18;
constexpr double stateGap = 3;
constexpr double stateWidth = 11;
constexpr double nameIndent = stateGap + stateWidth + 5;
constexpr QColor branchColour(0x47, 0x52, 0x5E);

/// Rows for each tip: the square root of its richness, scaled down if a clade would dwarf the rest.
std::vector<double> tipHeights(const DataSet& data) {
    constexpr double tallestClade = 12;
    std::vector<double> heights;
    heights.reserve(data.tree.tipCount());
    for (const NodeIndex tip : data.tree.tips()) {
        heights.push_back(std::sqrt(data.compositions[tip].meanRichness()));
    }
    const double scale = std::min(1.0, tallestClade / std::ranges::max(heights));
    for (double& height : heights) {
        height = std::max(1.0, height * scale);
    }
    return heights;
}

/// A name may reach as far as the nearest tip that is at least as tall. So clades are named before
/// species, and no two names overlap.
std::vector<double> nameRoom(const Tree& tree, const std::vector<NodePlace>& places,
                             const std::vector<double>& heights) {
    constexpr double farthestReach = 3; // In heights of the tip.
    std::vector<double> room(tree.nodeCount());
    std::vector<std::size_t> unmatched; // Rows above, each taller than all since.
    for (std::size_t row = 0; row < heights.size(); ++row) {
        const NodeIndex tip = tree.tips()[row];
        room[tip] = heights[row] * (heights[row] > 1 ? farthestReach : 1);
        while (!unmatched.empty()) {
            const std::size_t above = unmatched.back();
            const NodeIndex other = tree.tips()[above];
            const double distance = places[tip].branch - places[other].branch;
            if (heights[above] >= heights[row]) {
                room[tip] = std::min(room[tip], distance);
            }
            if (heights[above] > heights[row]) {
                break;
            }
            room[other] = std::min(room[other], distance);
            unmatched.pop_back();
        }
        unmatched.push_back(row);
    }
    return room;
}

bool fitsName(double height) {
    return height > TreeDrawing::namedRowHeight - 1e-6;
}

QFont nameFont(const Composition& composition) {
    QFont font = style::font(11);
    font.setItalic(!composition.isClade());
    return font;
}

} // namespace

/// Turns ages and rows into pixels.
struct TreeDrawing::Frame {
    QRectF area; ///< From the root to the present.
    double rootAge;
    double rowHeight;
    double scroll;
    double nameWidth;

    double x(double age) const { return area.right() - area.width() * age / rootAge; }
    double y(double row) const { return area.top() + row * rowHeight - scroll; }
    double row(double atY) const { return (atY - area.top() + scroll) / rowHeight; }
    bool shows(const NodePlace& place) const {
        return y(place.bottom) >= area.top() && y(place.top) <= area.bottom();
    }
};

TreeDrawing::TreeDrawing(std::shared_ptr<const PreparedStudy> study) : study_(std::move(study)) {
    const std::vector<double> heights = tipHeights(study_->data);
    places_ = layOut(tree(), heights);
    nameRoom_ = nameRoom(tree(), places_, heights);
    mostNameRoom_ = std::ranges::max(nameRoom_);
    shortestTip_ = std::ranges::min(heights);
    polytomies_ = polytomies(tree());

    // Measuring text is slow, and the widest name is among those with the most letters.
    std::vector<NodeIndex> longest(std::min<std::size_t>(tree().tipCount(), 100));
    std::ranges::partial_sort_copy(tree().tips(), longest, [this](NodeIndex a, NodeIndex b) {
        const auto length = [this](NodeIndex tip) {
            return tree().name(tip).size() + (study_->data.compositions[tip].isClade() ? 8 : 0);
        };
        return length(a) > length(b);
    });
    const QFontMetricsF metrics(style::font(11));
    for (const NodeIndex tip : longest) {
        nameWidth_ = std::max(nameWidth_, metrics.horizontalAdvance(label(tip)) + 8);
    }
}

QString TreeDrawing::label(NodeIndex tip) const {
    const Composition& composition = study_->data.compositions[tip];
    const QString name = Labels::taxon(tree().name(tip));
    return composition.isClade() ? tr("%1 (%2)").arg(name, Labels::richness(composition)).trimmed()
                                 : name;
}

TreeDrawing::Frame TreeDrawing::frame(const TreeViewport& viewport) const {
    const bool named = fitsName(mostNameRoom_ * viewport.rowHeight);
    const double nameWidth = named ? std::min(nameWidth_, viewport.size.width() * 0.45) : 0;
    const QMarginsF margins(sideMargin, topMargin, sideMargin + nameIndent + nameWidth,
                            bottomMargin);
    return {QRectF({}, viewport.size) - margins, tree().rootAge() > 0 ? tree().rootAge() : 1,
            viewport.rowHeight, viewport.scroll, nameWidth};
}

std::span<const NodeIndex> TreeDrawing::tipsBetween(double topRow, double bottomRow) const {
    const std::vector<NodeIndex>& tips = tree().tips();
    const auto first = std::ranges::partition_point(
        tips, [&](NodeIndex tip) { return places_[tip].bottom <= topRow; });
    const auto last = std::partition_point(
        first, tips.end(), [&](NodeIndex tip) { return places_[tip].top <= bottomRow; });
    return {first, last};
}

void TreeDrawing::paint(QPainter& painter, const TreeViewport& viewport) const {
    const Frame frame = this->frame(viewport);
    painter.save();
    paintLegend(painter, legend(),
                {sideMargin, 6, viewport.size.width() - 2 * sideMargin, legendHeight});
    paintTimeAxis(painter, frame);

    painter.setClipRect(QRectF(0, topMargin - 4, viewport.size.width(), frame.area.height() + 8));
    paintBranches(painter, frame);
    for (const NodeIndex tip :
         tipsBetween(frame.row(frame.area.top()), frame.row(frame.area.bottom()))) {
        if (study_->data.compositions[tip].isClade() && tip != 0) {
            paintClade(painter, frame, tip);
        } else {
            paintSpecies(painter, frame, tip);
        }
        paintName(painter, frame, tip);
    }
    for (const NodeIndex node : polytomies_) {
        if (frame.shows(places_[node])) {
            paintMark(painter, Mark::Diamond, style::polytomy, position(node, viewport), 4.5);
        }
    }
    painter.restore();
}

Legend TreeDrawing::legend() const {
    Legend legend = stateLegend(study_->stateNames);
    legend.push_back({Mark::Ring, style::outline, tr("Unknown")});
    const auto isClade = [this](NodeIndex tip) { return study_->data.compositions[tip].isClade(); };
    if (std::ranges::any_of(tree().tips(), isClade)) {
        legend.push_back({Mark::Triangle, style::outline, tr("Unresolved clade")});
    }
    if (!polytomies_.empty()) {
        legend.push_back({Mark::Diamond, style::polytomy, tr("Polytomy")});
    }
    return legend;
}

void TreeDrawing::paintTimeAxis(QPainter& painter, const Frame& frame) const {
    const double level = frame.area.bottom() + 6.5;
    const int intervals = std::max(2, static_cast<int>(frame.area.width() / 70));
    painter.setFont(style::font());
    for (const Tick& tick : roundAxis(0, frame.rootAge, intervals).ticks) {
        const double x = std::floor(frame.x(tick.value)) + 0.5;
        painter.setPen(style::grid);
        painter.drawLine(QLineF(x, frame.area.top(), x, level));
        painter.setPen(style::softInk);
        painter.drawLine(QLineF(x, level, x, level + 4));
        paintText(painter, {x, level + 13}, Qt::AlignHCenter, tick.label);
    }
    painter.drawLine(QLineF(frame.area.left(), level, frame.area.right(), level));
    paintText(painter, {frame.area.center().x(), level + 29}, Qt::AlignHCenter,
              tr("Time before the present"));
}

void TreeDrawing::paintBranches(QPainter& painter, const Frame& frame) const {
    // Deep zoom puts the ends of long lines beyond the coordinates that a painter can take.
    const auto clampedY = [&](double row) {
        return std::clamp(frame.y(row), -1.0, frame.area.bottom() + bottomMargin);
    };
    QList<QLineF> lines;
    for (NodeIndex node = 0; node < tree().nodeCount();) {
        const NodePlace& place = places_[node];
        if (!frame.shows(place)) {
            node = tree().subtreeEnd(node);
            continue;
        }
        const double x = frame.x(tree().age(node));
        const bool isTip = tree().isTip(node);
        if (!isTip) {
            lines.emplace_back(x, clampedY(place.firstChild), x, clampedY(place.lastChild));
        }
        if (node != 0 && !(isTip && study_->data.compositions[node].isClade())) {
            const double y = clampedY(place.branch);
            lines.emplace_back(frame.x(tree().age(tree().parent(node))), y, x, y);
        }
        ++node;
    }
    // Crisp where there is room, and finer where crisp lines would merge into a block.
    const double width = std::clamp(frame.rowHeight / 2.2, 0.4, 1.0);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, width < 1);
    painter.setPen(QPen(branchColour, width));
    painter.drawLines(lines);
    painter.restore();
}

void TreeDrawing::paintClade(QPainter& painter, const Frame& frame, NodeIndex tip) const {
    const Composition& clade = study_->data.compositions[tip];
    const NodePlace& place = places_[tip];
    const double gap = std::min(1.5, frame.rowHeight / 6);
    const QRectF bar(
        QPointF(frame.area.right() + stateGap, frame.y(place.top) + gap),
        QPointF(frame.area.right() + stateGap + stateWidth, frame.y(place.bottom) - gap));
    const QPointF stem(frame.x(tree().age(tree().parent(tip))), frame.y(place.branch));
    const auto wedge = [&](double top, double bottom) {
        return QPolygonF({stem, {frame.area.right(), top}, {frame.area.right(), bottom}});
    };

    painter.setPen(QPen(style::softInk, 0.6));
    painter.setBrush(style::cladeFill);
    painter.drawPolygon(wedge(bar.top(), bar.bottom()));
    if (clade.knownCount() < clade.maxRichness()) {
        painter.setBrush(style::paper);
        painter.drawRect(bar.adjusted(0.4, 0.4, -0.4, -0.4));
    }

    painter.setPen(Qt::NoPen);
    double top = bar.top();
    for (std::size_t state = 0; state < observedStateCount; ++state) {
        const double height = bar.height() * clade.known[state] / clade.meanRichness();
        if (height > 0) {
            painter.setBrush(style::translucent(style::stateColours[state], 0.5F));
            painter.drawPolygon(wedge(top, top + height));
            painter.fillRect(QRectF(bar.left(), top, stateWidth, height),
                             style::stateColours[state]);
        }
        top += height;
    }
}

void TreeDrawing::paintSpecies(QPainter& painter, const Frame& frame, NodeIndex tip) const {
    const Composition& species = study_->data.compositions[tip];
    const bool known = species.knownCount() > 0;
    const QColor colour =
        known ? style::stateColours[species.known[1] > 0 ? 1 : 0] : style::outline;
    const double left = frame.area.right() + stateGap;
    if (frame.rowHeight >= 7) {
        paintMark(painter, known ? Mark::Dot : Mark::Ring, colour,
                  {left + stateWidth / 2, frame.y(places_[tip].branch)},
                  std::min(frame.rowHeight - 1, stateWidth - 1) / 2);
    } else if (known) {
        // Whole pixels, or seams would show between neighbours.
        const int top = qRound(frame.y(places_[tip].top));
        painter.fillRect(QRectF(left, top, stateWidth, qRound(frame.y(places_[tip].bottom)) - top),
                         colour);
    }
}

void TreeDrawing::paintName(QPainter& painter, const Frame& frame, NodeIndex tip) const {
    if (!fitsName(nameRoom_[tip] * frame.rowHeight)) {
        return;
    }
    painter.setFont(nameFont(study_->data.compositions[tip]));
    painter.setPen(style::ink);
    paintText(painter, {frame.area.right() + nameIndent, frame.y(places_[tip].branch)},
              Qt::AlignLeft,
              QFontMetricsF(painter.font())
                  .elidedText(label(tip), Qt::ElideMiddle, frame.nameWidth + sideMargin / 2));
}

NodeIndex TreeDrawing::nodeAt(QPointF point, const TreeViewport& viewport) const {
    const Frame frame = this->frame(viewport);
    if (point.y() < frame.area.top() || point.y() > frame.area.bottom()) {
        return noNode;
    }
    NodeIndex nearest = noNode;
    double reach = 8;
    for (NodeIndex node = 0; node < tree().nodeCount() && point.x() < frame.area.right(); ++node) {
        const double across = std::abs(frame.y(places_[node].branch) - point.y());
        if (across < reach && !tree().isTip(node)) {
            const double distance = std::hypot(across, frame.x(tree().age(node)) - point.x());
            if (distance < reach) {
                reach = distance;
                nearest = node;
            }
        }
    }
    const auto tips = tipsBetween(frame.row(point.y()), frame.row(point.y()));
    if (nearest == noNode && !tips.empty() && extent(tips.front(), viewport).contains(point)) {
        return tips.front();
    }
    return nearest;
}

QPointF TreeDrawing::position(NodeIndex node, const TreeViewport& viewport) const {
    const Frame frame = this->frame(viewport);
    return {frame.x(tree().age(node)) + (tree().isTip(node) ? stateGap + stateWidth / 2 : 0),
            frame.y(places_[node].branch)};
}

QRectF TreeDrawing::extent(NodeIndex node, const TreeViewport& viewport) const {
    const Frame frame = this->frame(viewport);
    const NodeIndex start = tree().isTip(node) && node != 0 ? tree().parent(node) : node;
    return {
        QPointF(frame.x(tree().age(start)), std::max(frame.area.top(), frame.y(places_[node].top))),
        QPointF(viewport.size.width() - sideMargin / 2,
                std::min(frame.area.bottom(), frame.y(places_[node].bottom)))};
}

Figure TreeDrawing::figure() const {
    constexpr double leastTreeHeight = 240;
    constexpr double treeWidth = 540;
    const double rowHeight = std::max(namedRowHeight / shortestTip_, leastTreeHeight / rowCount());
    const double width = std::max(
        {treeWidth + nameWidth_, 2.25 * nameWidth_, legendWidth(legend()) + 2 * sideMargin + 1});
    const QSize size(qRound(width), qRound(topMargin + rowCount() * rowHeight + bottomMargin));
    return {tr("Tree"), size, [drawing = *this, size, rowHeight](QPainter& painter) {
                drawing.paint(painter, {.size = size, .rowHeight = rowHeight});
            }};
}

} // namespace cladewise
