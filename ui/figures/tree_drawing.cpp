#include "ui/figures/tree_drawing.h"

#include "ui/figures/tree_painter.h"

#include <utility>

namespace cladewise {

TreeDrawing::TreeDrawing(std::shared_ptr<const PreparedStudy> study, TreeDisplay display,
                         bool hasLegend, std::shared_ptr<const Ancestors> ancestors)
    : study_(std::move(study)), display_(std::move(display)), hasLegend_(hasLegend),
      ancestors_(std::move(ancestors)) {}

void TreeDrawing::paintWhole(QPainter& painter, const QRectF& area, const Style& style,
                             const std::optional<QString>& axisTitle) const {
    const TreeScene scene(study_, display_, style, hasLegend_, ancestors_);
    paintTree(painter, scene, frameTree(scene, area), {.axisTitle = axisTitle});
}

double TreeDrawing::naturalHeight(double width, const Style& style) const {
    return cladewise::naturalHeight({study_, display_, style, hasLegend_}, width);
}

double TreeDrawing::panelHeight(double width, bool isAlone, const Style& style) const {
    const double whole = naturalHeight(width, style);
    return isAlone ? whole : std::min(whole, std::max(width, 220.0));
}

QSizeF TreeDrawing::sizeToNameAll(const Style& style) const {
    return cladewise::sizeToNameAll({study_, display_, style, hasLegend_});
}

} // namespace cladewise
