#pragma once

#include "ui/charts/plot_chart.h"

#include <QTimer>
#include <QWidget>

#include <deque>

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

/// Hands plots to their views one at a time, so that input never waits for all of them.
class PlotQueue {
public:
    PlotQueue();

    /// A plot for each view; those left over are emptied. Views not yet waiting go first.
    void show(const PlotSheet& sheet, const std::vector<PlotView*>& views);

private:
    struct Turn {
        PlotView* view;
        Plot plot;
    };

    void showNext();

    std::deque<Turn> turns_;
    QTimer timer_;
};

} // namespace cladewise
