#include "ui/charts/plot_view.h"

#include "ui/widgets/parts.h"

#include <QPainter>

#include <algorithm>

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

PlotQueue::PlotQueue() {
    timer_.setInterval(1);
    timer_.callOnTimeout([this] { showNext(); });
}

void PlotQueue::show(const PlotSheet& sheet, const std::vector<PlotView*>& views) {
    for (std::size_t index = views.size(); index-- > 0;) {
        const auto waiting = std::ranges::find(turns_, views[index], &Turn::view);
        Turn& turn = waiting == turns_.end() ? turns_.emplace_front() : *waiting;
        turn = {views[index], index < sheet.plots.size() ? sheet.plots[index] : Plot()};
    }
    if (!turns_.empty()) {
        timer_.start();
    }
}

void PlotQueue::showNext() {
    turns_.front().view->setPlot(turns_.front().plot);
    turns_.pop_front();
    if (turns_.empty()) {
        timer_.stop();
    }
}

} // namespace cladewise
