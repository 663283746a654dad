#pragma once

#include "ui/jobs/latest_task.h"
#include "ui/panels/tree_canvas.h"

namespace cladewise {

/// A tree in which one branch is chosen, by a click or with the arrow keys.
class BranchPicker : public TreeCanvas {
    Q_OBJECT

public:
    BranchPicker();

    /// Chooses the largest unresolved clade, or else the longest inner branch. `study` may be null.
    void setStudy(const std::shared_ptr<const PreparedStudy>& study);
    /// The node at its young end. Never the root.
    NodeIndex branch() const { return branch_; }

signals:
    void picked();

protected:
    void paintBackdrop(QPainter& painter) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void pick(NodeIndex node);
    void render();

    std::shared_ptr<const PreparedStudy> study_;
    NodeIndex branch_ = 1;
    LatestTask sceneMaker_;
};

} // namespace cladewise
