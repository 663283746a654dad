#pragma once

#include "ui/figures/tree_drawing.h"

#include <QAbstractScrollArea>

#include <optional>

namespace cladewise {

/// Scrolls and zooms a tree, and says which node is pointed at or clicked.
class TreeView : public QAbstractScrollArea {
    Q_OBJECT

public:
    TreeView();

    /// Keeps the zoom and the place, so that an edit does not move the tree from under the mouse.
    void setStudy(const std::shared_ptr<const PreparedStudy>& study);

    void zoomIn() { zoomBy(zoomStep); }
    void zoomOut() { zoomBy(1 / zoomStep); }
    void zoomToNames();
    void zoomToFit();

    /// In the viewport's coordinates.
    QPoint positionOf(NodeIndex node) const;

signals:
    void nodeClicked(NodeIndex node, QPoint globalPosition);

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    static constexpr double zoomStep = 1.6;

    double treeHeight() const;
    double rowHeight() const;
    TreeViewport shownPart() const;
    void zoomBy(double factor, std::optional<double> fixedY = std::nullopt);
    void updateScrollBar();
    NodeIndex nodeAt(QPointF point) const;
    void setHovered(NodeIndex node);
    QString description(NodeIndex node) const;

    std::optional<TreeDrawing> drawing_;
    double zoomedRowHeight_ = 0; ///< Rows are never lower than it takes to fill the view.
    NodeIndex hovered_ = noNode;
};

} // namespace cladewise
