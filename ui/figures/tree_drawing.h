#pragma once

#include "core/analysis/study.h"
#include "core/tree/layout.h"
#include "ui/figures/figure.h"
#include "ui/figures/legend.h"

#include <memory>
#include <span>
#include <vector>

namespace cladewise {

/// The part of a tree that is shown. A row is the height that one species takes.
struct TreeViewport {
    QSizeF size; ///< Of the whole drawing, with its legend and time axis.
    double rowHeight = 1;
    double scroll = 0; ///< Pixels hidden above.
};

/// A tree with states at its tips and clades as triangles, as in the paper's Fig. 7.
/// The screen and files share it. It never changes, so any thread may paint it.
class TreeDrawing {
    Q_DECLARE_TR_FUNCTIONS(cladewise::TreeDrawing)

public:
    static constexpr double topMargin = legendHeight + 14;
    static constexpr double bottomMargin = 48;
    static constexpr double namedRowHeight = 13; ///< The least height that has room for a name.

    explicit TreeDrawing(std::shared_ptr<const PreparedStudy> study);

    const PreparedStudy& study() const { return *study_; }
    double rowCount() const { return places_.front().bottom; }
    QString label(NodeIndex tip) const;

    void paint(QPainter& painter, const TreeViewport& viewport) const;

    /// The tip or node that a click at `point` means, or noNode.
    NodeIndex nodeAt(QPointF point, const TreeViewport& viewport) const;
    QPointF position(NodeIndex node, const TreeViewport& viewport) const;
    /// The area of a node's descendants and their names.
    QRectF extent(NodeIndex node, const TreeViewport& viewport) const;

    /// The whole tree, tall enough to name every tip.
    Figure figure() const;

private:
    struct Frame;

    const Tree& tree() const { return study_->data.tree; }
    Frame frame(const TreeViewport& viewport) const;
    std::span<const NodeIndex> tipsBetween(double topRow, double bottomRow) const;
    void paintTimeAxis(QPainter& painter, const Frame& frame) const;
    void paintBranches(QPainter& painter, const Frame& frame) const;
    void paintClade(QPainter& painter, const Frame& frame, NodeIndex tip) const;
    void paintSpecies(QPainter& painter, const Frame& frame, NodeIndex tip) const;
    void paintName(QPainter& painter, const Frame& frame, NodeIndex tip) const;
    Legend legend() const;

    std::shared_ptr<const PreparedStudy> study_;
    std::vector<NodePlace> places_;
    std::vector<NodeIndex> polytomies_;
    std::vector<double> nameRoom_; ///< For each tip's node, the rows that its name may take.
    double mostNameRoom_ = 0;
    double shortestTip_ = 1;
    double nameWidth_ = 0;
};

} // namespace cladewise
