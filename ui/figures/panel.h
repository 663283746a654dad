#pragma once

#include "ui/figures/drawing.h"
#include "ui/figures/figure_sources.h"

namespace cladewise {

/// What one panel of a figure shows, with the user's titles and ranges.
struct Panel {
    PanelSettings settings;
    Plot plot{};          ///< Of a tree or a caption, it has only a title.
    Legend legend{};      ///< Its part of the figure's legend.
    Legend stateLegend{}; ///< A further part, for when its key has no room for the states' names.
    std::shared_ptr<const Drawing> tree{};
    QString caption{};
    QString letter{};

    bool isChart() const { return !tree && settings.kind != PanelKind::Caption; }
};

/// The panels of a figure, less those whose source is missing. What is amiss is added to `faults`.
/// Keep it off the GUI thread.
std::vector<Panel> describePanels(FigureKind kind, const FigureSettings& settings,
                                  const FigureSources& sources, const Style& style,
                                  QStringList& faults);

} // namespace cladewise
