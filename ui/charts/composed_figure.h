#pragma once

#include "ui/figures/figure.h"
#include "ui/figures/panel.h"

namespace cladewise {

Style styleOf(const FigureFormat& format);
double millimetresPerPixel(const FigureFormat& format);

/// The panels must be in the colours of styleOf(). Keep it off the GUI thread.
Figure composePanels(const QString& title, std::vector<Panel> panels, const FigureLayout& layout,
                     const FigureFormat& format);

/// One of a project's figures, as the preview, the clipboard, files and the command line all get
/// it. Keep it off the GUI thread.
Figure composeFigure(FigureKind kind, const FigureSettings& settings, const FigureSources& sources);

} // namespace cladewise
