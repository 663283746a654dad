#include "ui/charts/workspace_figures.h"

#include "ui/charts/composed_figure.h"

#include <utility>

namespace cladewise {

Figure treesFigure(const QString& title, const std::vector<TitledDrawing>& trees,
                   const FigureFormat& format, std::optional<double> width) {
    constexpr double gap = 14;
    const Style style = styleOf(format);
    std::vector<Panel> panels;
    double widest = 0;
    for (const auto& [name, drawing] : trees) {
        Panel panel{.settings = {.kind = PanelKind::Tree}, .tree = drawing};
        panel.plot.title = name;
        panels.push_back(std::move(panel));
        widest = std::max(widest, drawing->sizeToNameAll(style).width());
    }
    const double needed =
        (widest + gap) * static_cast<double>(trees.size()) * millimetresPerPixel(format);
    const double fitting =
        std::max(needed, trees.size() > 1 ? FigureLayout::twoColumns : FigureLayout::oneColumn);
    return composePanels(
        title, std::move(panels),
        {.columns = static_cast<int>(trees.size()), .width = width.value_or(fitting)}, format);
}

Figure comparisonFigure(const SupportResults& results, const std::vector<MeasurePair>& pairs,
                        const FigureFormat& format) {
    std::vector<Panel> panels;
    QString title;
    for (const MeasurePair& pair : pairs) {
        Panel panel{{.kind = PanelKind::Joint},
                    SupportViews::comparison(results, pair, {}, styleOf(format))};
        panel.legend = std::exchange(panel.plot.key, {});
        title = std::exchange(panel.plot.title, {});
        panels.push_back(std::move(panel));
    }
    return composePanels(title, std::move(panels), {}, format);
}

Figure powerFigure(const PowerResults& results, PowerFigure figure, const FigureFormat& format) {
    const PlotSheet sheet = PowerPlots::sheet(results, figure, styleOf(format));
    std::vector<Panel> panels;
    panels.reserve(sheet.plots.size());
    for (const Plot& plot : sheet.plots) {
        panels.push_back({{}, plot, sheet.legend});
    }
    return composePanels(
        PowerPlots::title(figure), std::move(panels),
        {.columns = sheet.columns,
         .width = sheet.columns > 1 ? FigureLayout::twoColumns : FigureLayout::oneColumn},
        format);
}

} // namespace cladewise
