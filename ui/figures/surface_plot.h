#pragma once

#include "core/analysis/surface.h"
#include "ui/figures/plot.h"

namespace cladewise {

/// The outlines of where ln L is within `drop` of `maximum`. Each is closed, along the grid's edge
/// where it must be.
std::vector<QList<QPointF>> contours(const LikelihoodSurface& surface, double maximum, double drop);

/// Shaded contours of ln L, with the joint 95% region and the estimate.
Plot surfacePlot(const LikelihoodSurface& surface, const SurfaceOptions& options, const Fit& fit);

} // namespace cladewise
