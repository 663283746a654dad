#include "ui/panels/tree_view.h"

#include "core/tree/topology.h"
#include "ui/figures/style.h"
#include "ui/widgets/parts.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace cladewise {

TreeView::TreeView() {
    setAccessibleName(tr("Tree"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setMouseTracking(true);
    verticalScrollBar()->setSingleStep(24);
}

void TreeView::setStudy(const std::shared_ptr<const PreparedStudy>& study) {
    if (study.get() == (drawing_ ? &drawing_->study() : nullptr)) {
        return;
    }
    drawing_.reset();
    if (study) {
        drawing_.emplace(study);
    }
    setHovered(noNode);
    updateScrollBar();
}

void TreeView::zoomToNames() {
    if (drawing_) {
        zoomBy((TreeDrawing::namedRowHeight + 3) / rowHeight());
    }
}

void TreeView::zoomToFit() {
    zoomedRowHeight_ = 0;
    updateScrollBar();
}

QPoint TreeView::positionOf(NodeIndex node) const {
    return drawing_->position(node, shownPart()).toPoint();
}

double TreeView::treeHeight() const {
    return std::max(1.0, viewport()->height() - TreeDrawing::topMargin - TreeDrawing::bottomMargin);
}

double TreeView::rowHeight() const {
    return std::max(zoomedRowHeight_, treeHeight() / drawing_->rowCount());
}

TreeViewport TreeView::shownPart() const {
    return {viewport()->size(), rowHeight(), static_cast<double>(verticalScrollBar()->value())};
}

void TreeView::zoomBy(double factor, std::optional<double> fixedY) {
    constexpr double tallestRow = 40;
    if (!drawing_) {
        return;
    }
    const double offset = fixedY ? *fixedY - TreeDrawing::topMargin : treeHeight() / 2;
    const double fixedRow = (verticalScrollBar()->value() + offset) / rowHeight();
    zoomedRowHeight_ = std::min(rowHeight() * factor, tallestRow);
    updateScrollBar();
    verticalScrollBar()->setValue(qRound(fixedRow * rowHeight() - offset));
}

void TreeView::updateScrollBar() {
    const double hidden = drawing_ ? drawing_->rowCount() * rowHeight() - treeHeight() : 0;
    verticalScrollBar()->setRange(0, qRound(hidden));
    verticalScrollBar()->setPageStep(qRound(treeHeight()));
    viewport()->update();
}

bool TreeView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        setHovered(noNode);
    } else if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainToolTip(description(nodeAt(help->pos()))), this);
        return true;
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void TreeView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), style::paper);
    if (!drawing_) {
        painter.setPen(style::softInk);
        painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("Open a tree to see it here."));
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (hovered_ != noNode) {
        painter.fillRect(drawing_->extent(hovered_, shownPart()).adjusted(0, -1, 0, 1),
                         style::translucent(style::softInk, 0.13F));
    }
    drawing_->paint(painter, shownPart());
    if (hovered_ != noNode && !drawing_->study().data.tree.isTip(hovered_)) {
        paintMark(painter, Mark::Dot, style::ink, positionOf(hovered_), 4);
    }
}

void TreeView::resizeEvent(QResizeEvent* /*event*/) {
    updateScrollBar();
}

void TreeView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        const double notches = event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep};
        zoomBy(std::pow(zoomStep, notches / 2), event->position().y());
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

void TreeView::mouseMoveEvent(QMouseEvent* event) {
    setHovered(nodeAt(event->position()));
}

// Not on release, or a double click would also collapse whatever the first click moved under it.
void TreeView::mousePressEvent(QMouseEvent* event) {
    const NodeIndex node = nodeAt(event->position());
    if (node == noNode) {
        return;
    }
    // A tip answers with a menu, which any button may ask for; a node collapses at once.
    if (event->button() == Qt::LeftButton || drawing_->study().data.tree.isTip(node)) {
        emit nodeClicked(node, event->globalPosition().toPoint());
    }
}

void TreeView::scrollContentsBy(int /*dx*/, int /*dy*/) {
    setHovered(noNode);
    viewport()->update();
}

NodeIndex TreeView::nodeAt(QPointF point) const {
    const NodeIndex node = drawing_ ? drawing_->nodeAt(point, shownPart()) : noNode;
    return node == 0 ? noNode : node; // The root has no stem, so it cannot become a clade.
}

void TreeView::setHovered(NodeIndex node) {
    if (node != hovered_) {
        hovered_ = node;
        viewport()->setCursor(node == noNode ? Qt::ArrowCursor : Qt::PointingHandCursor);
        viewport()->update();
    }
}

QString TreeView::description(NodeIndex node) const {
    if (node == noNode) {
        return {};
    }
    const PreparedStudy& study = drawing_->study();
    const Tree& tree = study.data.tree;
    if (tree.isTip(node)) {
        return (Labels::taxon(tree.name(node)) + u'\n' +
                Labels::composition(study.data.compositions[node], study.stateNames))
            .trimmed();
    }

    return tr("%Ln tip(s), age %1.\nClick to collapse them into one unresolved clade.", nullptr,
              static_cast<int>(tipsBelow(tree, node).size()))
        .arg(Labels::number(tree.age(node)));
}

} // namespace cladewise
