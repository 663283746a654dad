#pragma once

#include "core/tree/layout.h"
#include "ui/figures/drawing.h"

namespace cladewise {

/// A tree with a number on some of its branches, as in Wheeler's Figs. 2-4.
class ValuedTree : public Drawing {
public:
    struct Branch {
        QString value{};
        bool isWeak = false;
        bool isShaded = false; ///< With all above it.
    };

    /// `branches` has one for each node. Where ages are times, and not levels, short branches do
    /// not widen the drawing.
    ValuedTree(Tree tree, std::vector<Branch> branches, bool isDated);

    void paintWhole(QPainter& painter, const QRectF& area, const Style& style,
                    const std::optional<QString>& axisTitle) const override;
    QSizeF sizeToNameAll(const Style& style) const override;

private:
    double widestName(const QFont& font) const;
    void paintValue(QPainter& painter, NodeIndex node, QPointF place, const Style& style) const;

    Tree tree_;
    std::vector<Branch> branches_;
    bool isDated_;
    TreeLayout layout_;
};

} // namespace cladewise
