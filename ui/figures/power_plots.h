#pragma once

#include "core/analysis/lab/power.h"
#include "ui/figures/plot.h"

namespace cladewise {

/// The paper's Figs. 5 and 6, and the share of trees in which a difference is found.
enum class PowerFigure : std::uint8_t { Detection, Diversification, Rates };
inline constexpr std::array powerFigures{PowerFigure::Detection, PowerFigure::Diversification,
                                         PowerFigure::Rates};

struct PlotSheet {
    std::vector<Plot> plots; ///< Row by row.
    int columns;
    Legend legend;
};

class PowerPlots {
    Q_DECLARE_TR_FUNCTIONS(cladewise::PowerPlots)

public:
    static QString title(PowerFigure figure);
    static QString keyword(PowerFigure figure);
    static PlotSheet sheet(const PowerResults& results, PowerFigure figure, const Style& style);
};

} // namespace cladewise
