#include "app/plot/result_figures.h"

#include "ui/charts/workspace_figures.h"

namespace cladewise {

void drawSupport(const SupportResults& results, const QStringList& outgroup,
                 const FigureRequest& request) {
    for (const TreeSet set : SupportViews::treeSets(results)) {
        FigureFile(treesFigure(SupportViews::title(set),
                               SupportViews::trees(results, set, outgroup), request.format),
                   request.pathOf(SupportViews::keyword(set)))
            .save();
    }
    if (const std::vector<MeasurePair> pairs = SupportViews::pairs(results); !pairs.empty()) {
        FigureFile(comparisonFigure(results, pairs, request.format),
                   request.pathOf(QStringLiteral("comparison")))
            .save();
    }
}

void drawPower(const PowerResults& results, const FigureRequest& request) {
    for (const PowerFigure figure : powerFigures) {
        FigureFile(powerFigure(results, figure, request.format),
                   request.pathOf(PowerPlots::keyword(figure)))
            .save();
    }
}

} // namespace cladewise
