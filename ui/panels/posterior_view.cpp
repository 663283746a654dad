#include "ui/panels/posterior_view.h"

#include "ui/charts/plot_view.h"
#include "ui/figures/rate_plots.h"
#include "ui/widgets/parts.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>

namespace cladewise {
namespace {

constexpr int margin = 10;

Plot plotAt(const PlotSheet& sheet, std::size_t index) {
    return index < sheet.plots.size() ? sheet.plots[index] : Plot();
}

} // namespace

PosteriorView::PosteriorView(const McmcJob& job)
    : job_(job), diversification_(textLabel({}, "finding")), transition_(textLabel({}, "finding")) {
    constexpr int columns = 3;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(margin, static_cast<int>(legendHeight) + margin, margin, 4);
    grid->setSpacing(0);
    grid->setRowMinimumHeight(2, margin); // Sets each trace closer to its own histogram.
    for (int cell = 0; cell < static_cast<int>(RatePlots::traceCount); ++cell) {
        const int row = 3 * (cell / columns);
        const int column = cell % columns;
        if (posteriors_.size() < RatePlots::posteriorCount) {
            grid->addWidget(posteriors_.emplace_back(new PlotView), row, column);
        } else {
            grid->addWidget(findings(), row, column);
        }
        grid->addWidget(traces_.emplace_back(new PlotView(Heading::Hidden)), row + 1, column);
        grid->setRowStretch(row, 5);
        grid->setRowStretch(row + 1, 3);
        grid->setColumnStretch(column, 1);
    }

    updateTimer_.setInterval(1);
    connect(&updateTimer_, &QTimer::timeout, this, &PosteriorView::updateNextPlot);
    connect(&job, &McmcJob::reported, this, &PosteriorView::showReport);
}

QWidget* PosteriorView::findings() {
    auto* card = new QWidget;
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(24, 4, 8, 4);
    layout->setSpacing(2);
    layout->addStretch();
    layout->addWidget(diversification_);
    layout->addWidget(hintLabel(tr("The probability that state 1 diversifies faster.")));
    layout->addSpacing(14);
    layout->addWidget(transition_);
    layout->addWidget(hintLabel(tr("The probability that state 1 is lost faster than gained.")));
    layout->addStretch();
    return card;
}

void PosteriorView::showReport() {
    using enum Quantity;
    const RunReport& report = job_.report();
    // A warm-up's probabilities mean nothing, and a headline would lend them weight.
    const auto settled = [&](double probability) {
        return report.warmingUp ? qQNaN() : probability;
    };
    diversification_->setText(
        Labels::probability(R1, R0, settled(report.summary.probabilityR1AboveR0)));
    transition_->setText(
        Labels::probability(Q10, Q01, settled(report.summary.probabilityQ10AboveQ01)));
    outdatedCells_ = traces_.size();
    updateTimer_.start();
    update(0, 0, width(), static_cast<int>(legendHeight) + margin);
}

void PosteriorView::updateNextPlot() {
    const RunReport& report = job_.report();
    if (nextCell_ < posteriors_.size()) {
        posteriors_[nextCell_]->setPlot(plotAt(report.posteriors, nextCell_));
    }
    traces_[nextCell_]->setPlot(plotAt(report.traces, nextCell_));
    nextCell_ = (nextCell_ + 1) % traces_.size();
    if (--outdatedCells_ == 0) {
        updateTimer_.stop();
    }
}

void PosteriorView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLegend(painter, job_.report().posteriors.legend,
                {margin + 4, 6, width() - 3.0 * margin, legendHeight});
}

} // namespace cladewise
