#pragma once

#include "core/analysis/ancestors.h"
#include "core/analysis/study.h"
#include "core/analysis/tree_display.h"
#include "ui/figures/drawing.h"

namespace cladewise {

/// A whole tree as a panel of a figure.
class TreeDrawing : public Drawing {
public:
    explicit TreeDrawing(std::shared_ptr<const PreparedStudy> study, TreeDisplay display = {},
                         bool hasLegend = true,
                         std::shared_ptr<const Ancestors> ancestors = nullptr);

    /// With its time axis, and the names that have room.
    void paintWhole(QPainter& painter, const QRectF& area, const Style& style,
                    const std::optional<QString>& axisTitle) const override;
    double naturalHeight(double width, const Style& style) const;
    QSizeF sizeToNameAll(const Style& style) const override;
    double panelHeight(double width, bool isAlone, const Style& style) const override;

private:
    std::shared_ptr<const PreparedStudy> study_;
    TreeDisplay display_;
    bool hasLegend_;
    std::shared_ptr<const Ancestors> ancestors_;
};

} // namespace cladewise
