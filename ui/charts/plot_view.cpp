#include "ui/charts/plot_view.h"

#include "ui/widgets/parts.h"

#include <QPainter>

namespace cladewise {

PlotView::PlotView(Heading heading) : chart_(heading) {
    setMinimumSize(180, heading == Heading::Shown ? 120 : 90);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PlotView::setPlot(const Plot& plot) {
    chart_.setPlot(plot);
    setAccessibleName(plot.title);
    setToolTip(plainToolTip(plot.explanation));
    update();
}

void PlotView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    chart_.paint(painter, rect());
}

} // namespace cladewise
