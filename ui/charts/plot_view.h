#pragma once

#include "ui/charts/plot_chart.h"

#include <QWidget>

namespace cladewise {

/// Shows one plot, with its explanation as the tooltip.
class PlotView : public QWidget {
public:
    explicit PlotView(Heading heading = Heading::Shown);

    const Plot& plot() const { return chart_.plot(); }
    void setPlot(const Plot& plot);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    PlotChart chart_;
};

} // namespace cladewise
