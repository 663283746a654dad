#include "ui/panels/lab/branch_picker.h"

#include "ui/figures/tree_hit.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <ranges>

namespace cladewise {

BranchPicker::BranchPicker() : TreeCanvas({}) {
    setAccessibleName(tr("Branch"));
    setToolTip(tr("Click a branch or a clade to see its curves"));
}

void BranchPicker::setStudy(const std::shared_ptr<const PreparedStudy>& study) {
    study_ = study;
    if (study) {
        const auto& [tree, compositions] = study->data;
        const auto appeal = [&](NodeIndex node) {
            const bool isClade = tree.isTip(node) && compositions[node].isClade();
            return std::pair(isClade ? compositions[node].richness : 0,
                             tree.isTip(node) ? 0 : tree.age(tree.parent(node)) - tree.age(node));
        };
        branch_ = std::ranges::max(tree.nodes() | std::views::drop(1), {}, appeal);
    }
    render();
}

void BranchPicker::render() {
    sceneMaker_.run([this, study = study_, style = Style::onScreen()]() -> Worker::Sequel {
        return [this,
                made = study ? std::make_shared<const TreeScene>(study, TreeDisplay(), style, false)
                             : nullptr] { setScene(made); };
    });
}

void BranchPicker::changeEvent(QEvent* event) {
    TreeCanvas::changeEvent(event);
    if (event->type() == QEvent::StyleChange) {
        render();
    }
}

void BranchPicker::paintBackdrop(QPainter& painter) const {
    if (scene()->sharedStudy() != study_) {
        return;
    }
    const TreeProjection& projection = frame().projection;
    const auto placeAt = [&](double age) {
        return projection.point(
            {projection.distance(age), scene()->layout().places[branch_].branch});
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(
        QPen(translucent(scene()->style().difference, 0.55F), 9, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(placeAt(scene()->stemAge(branch_)), placeAt(scene()->tree().age(branch_)));
    painter.restore();
}

void BranchPicker::mousePressEvent(QMouseEvent* event) {
    if (scene() && scene()->sharedStudy() == study_) {
        pick(hitAt(*scene(), frame(), event->position()).node);
    }
}

void BranchPicker::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        pick(event->key() == Qt::Key_Up ? branch_ - 1 : branch_ + 1);
    } else {
        TreeCanvas::keyPressEvent(event);
    }
}

void BranchPicker::pick(NodeIndex node) {
    if (study_ && node > 0 && node < study_->data.tree.nodeCount()) {
        branch_ = node;
        viewport()->update();
        emit picked();
    }
}

} // namespace cladewise
