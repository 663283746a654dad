#pragma once

#include "ui/figures/figure.h"
#include "ui/figures/power_plots.h"
#include "ui/figures/support_views.h"

// The figures of clade support and of the simulation lab. Keep these off the GUI thread.
namespace cladewise {

/// Side by side. Without a `width` in millimetres, it is wide enough for every name and value.
Figure treesFigure(const QString& title, const std::vector<TitledDrawing>& trees,
                   const FigureFormat& format, std::optional<double> width = {});

Figure comparisonFigure(const SupportResults& results, const std::vector<MeasurePair>& pairs,
                        const FigureFormat& format);

Figure powerFigure(const PowerResults& results, PowerFigure figure, const FigureFormat& format);

} // namespace cladewise
