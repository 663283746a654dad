#pragma once

#include "core/likelihood/rates.h"
#include "core/simulation/history.h"
#include "ui/figures/drawing.h"

#include <QCoreApplication>

namespace cladewise {

/// A simulated tree from its first lineage on, coloured by state.
class HistoryDrawing : public Drawing {
    Q_DECLARE_TR_FUNCTIONS(cladewise::HistoryDrawing)

public:
    static constexpr double axisHeight = 40;

    HistoryDrawing(const History& history, const Rates& rates, bool showsExtinct);

    void paintWhole(QPainter& painter, const QRectF& area, const Style& style,
                    const std::optional<QString>& axisTitle) const override;
    QSizeF sizeToNameAll(const Style& /*style*/) const override { return {640, 520}; }

private:
    void paintAxis(QPainter& painter, const QRectF& area, const Style& style) const;

    /// In time and rows. By whether they leave living descendants, then by observed state.
    std::array<std::array<QList<QLineF>, 2>, 2> lines_;
    double duration_ = 0;
    double rowCount_ = 0;
};

} // namespace cladewise
