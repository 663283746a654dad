#pragma once

#include "ui/figures/style.h"

#include <QRectF>

#include <memory>
#include <optional>

class QPainter;

namespace cladewise {

/// A tree of some kind, to be painted at any size. It never changes, so any thread may paint it.
class Drawing {
public:
    virtual ~Drawing() = default;

    /// With the names that have room.
    virtual void paintWhole(QPainter& painter, const QRectF& area, const Style& style,
                            const std::optional<QString>& axisTitle) const = 0;
    virtual QSizeF sizeToNameAll(const Style& style) const = 0;
    /// As a panel of a figure, alone or among others.
    virtual double panelHeight(double /*width*/, bool /*isAlone*/, const Style& style) const {
        return sizeToNameAll(style).height();
    }
};

struct TitledDrawing {
    QString title;
    std::shared_ptr<const Drawing> drawing;
};

} // namespace cladewise
