#include "ui/figures/valued_tree.h"

#include "ui/figures/labels.h"
#include "ui/figures/text.h"

#include <QFontMetricsF>
#include <QPainter>

#include <cmath>

namespace cladewise {
namespace {

constexpr double rowHeight = 13;
constexpr double leastRowForText = 9;
constexpr double nameGap = 4;
constexpr double rootRoom = 6;
constexpr int namePixels = 10;
constexpr int valuePixels = 9;

} // namespace

ValuedTree::ValuedTree(Tree tree, std::vector<Branch> branches, bool isDated)
    : tree_(std::move(tree)), branches_(std::move(branches)), isDated_(isDated),
      layout_(layOut(tree_, std::vector(tree_.tipCount(), 1.0))) {}

double ValuedTree::widestName(const QFont& font) const {
    constexpr double most = 220;
    const QFontMetricsF metrics(font);
    double widest = 0;
    for (auto tip = tree_.tips().begin(); tip != tree_.tips().end() && widest < most; ++tip) {
        widest = std::max(widest, metrics.horizontalAdvance(Labels::taxon(tree_.name(*tip))) + 1);
    }
    return std::min(widest, most);
}

QSizeF ValuedTree::sizeToNameAll(const Style& style) const {
    constexpr double datedWidth = 420;
    const QFontMetricsF metrics(style.font(valuePixels));
    double level = 10;
    for (const Branch& branch : branches_) {
        level = branch.value.isEmpty()
                    ? level
                    : std::max(level, metrics.horizontalAdvance(branch.value) + 3);
    }
    return {rootRoom + (isDated_ ? datedWidth : level * tree_.rootAge()) + nameGap +
                widestName(style.font(namePixels)),
            rowHeight * (layout_.rowCount() + 0.5)};
}

void ValuedTree::paintWhole(QPainter& painter, const QRectF& area, const Style& style,
                            const std::optional<QString>& /*axisTitle*/) const {
    const double pitch = std::min(area.height() / (layout_.rowCount() + 0.5), 2 * rowHeight);
    const bool hasText = pitch >= leastRowForText;
    const double names = hasText ? widestName(style.font(namePixels)) : 0;
    const double rim = area.right() - names - nameGap;
    const auto x = [&](NodeIndex node) {
        return std::lerp(rim, area.left() + rootRoom, tree_.age(node) / tree_.rootAge());
    };
    const auto y = [&](double row) { return area.top() + pitch * (row + 0.25); };

    std::array<QList<QLineF>, 2> lines; // Sound, then weak.
    for (const NodeIndex node : tree_.nodes()) {
        const NodePlace& place = layout_.places[node];
        const double start = node == 0 ? area.left() : x(tree_.parent(node));
        if (branches_[node].isShaded) {
            painter.fillRect(QRectF(QPointF(x(node) - 2, y(place.top) + 0.5),
                                    QPointF(area.right(), y(place.bottom) - 0.5)),
                             style.tint(style.difference, 0.17F));
        }
        lines[branches_[node].isWeak ? 1 : 0]
            << QLineF(start, y(place.branch), x(node), y(place.branch));
        if (!tree_.isTip(node)) {
            lines[0] << QLineF(x(node), y(place.firstChild), x(node), y(place.lastChild));
        }
    }
    painter.setPen(QPen(style.branch, 1));
    painter.drawLines(lines[0]);
    painter.setPen(QPen(style.polytomy, 2.5, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(lines[1]);
    if (!hasText) {
        return;
    }
    painter.setFont(style.font(namePixels));
    painter.setPen(style.ink);
    const QFontMetricsF metrics(painter.font());
    for (const NodeIndex tip : tree_.tips()) {
        paintText(painter, {rim + nameGap, y(layout_.places[tip].branch)}, Qt::AlignLeft,
                  metrics.elidedText(Labels::taxon(tree_.name(tip)), Qt::ElideRight, names));
    }
    painter.setFont(style.font(valuePixels));
    for (const NodeIndex node : tree_.nodes()) {
        paintValue(painter, node, {x(node), y(layout_.places[node].branch)}, style);
    }
}

void ValuedTree::paintValue(QPainter& painter, NodeIndex node, QPointF place,
                            const Style& style) const {
    const Branch& branch = branches_[node];
    if (branch.value.isEmpty()) {
        return;
    }
    painter.setPen(branch.isWeak ? style.polytomy : style.stateColours[0]);
    // On the side of the branch that its parent's line does not reach.
    const bool isLast = tree_.subtreeEnd(node) == tree_.subtreeEnd(tree_.parent(node));
    paintText(painter, place + QPointF(-1.5, isLast ? 6 : -6), Qt::AlignRight, branch.value);
}

} // namespace cladewise
