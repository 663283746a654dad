#include "ui/panels/posterior_view.h"

#include "ui/figures/rate_plots.h"
#include "ui/widgets/parts.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>

namespace cladewise {
namespace {

constexpr int margin = 10;
constexpr int legendBottom = static_cast<int>(legendHeight) + margin;

} // namespace

PosteriorView::PosteriorView(const Results& results, Shape shape)
    : results_(results), diversification_(textLabel({}, "finding")),
      transition_(textLabel({}, "finding")), findings_(new QWidget) {
    findings_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    if (shape == Shape::Page) {
        layOutPage();
    } else {
        layOutStrip();
    }
    connect(&results, &Results::changed, this, &PosteriorView::refresh);
}

void PosteriorView::layOutPage() {
    auto* findings = new QVBoxLayout(findings_);
    findings->setContentsMargins(24, 4, 8, 4);
    findings->setSpacing(2);
    findings->addStretch();
    findings->addWidget(diversification_);
    findings->addWidget(hintLabel(tr("Does state 1 diversify faster?")));
    findings->addSpacing(14);
    findings->addWidget(transition_);
    findings->addWidget(hintLabel(tr("Is state 1 lost faster than gained?")));
    findings->addStretch();

    constexpr int columns = 3;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(margin, legendBottom, margin, 4);
    grid->setSpacing(0);
    grid->setRowMinimumHeight(2, margin); // Sets each trace closer to its own histogram.
    for (int cell = 0; cell < static_cast<int>(RatePlots::traceCount); ++cell) {
        const int row = 3 * (cell / columns);
        const int column = cell % columns;
        if (posteriors_.size() < RatePlots::posteriorCount) {
            grid->addWidget(posteriors_.emplace_back(new PlotView), row, column);
        } else {
            grid->addWidget(findings_, row, column);
        }
        grid->addWidget(traces_.emplace_back(new PlotView(Heading::Hidden)), row + 1, column);
        grid->setRowStretch(row, 5);
        grid->setRowStretch(row + 1, 3);
        grid->setColumnStretch(column, 1);
    }
}

void PosteriorView::layOutStrip() {
    setRole(this, "footer");
    setFixedHeight(170);
    auto* findings = new QVBoxLayout(findings_);
    findings->setContentsMargins(margin, 0, 0, 0);
    findings->addStretch();
    for (QLabel* finding : {diversification_, transition_}) {
        setRole(finding, "strong");
        findings->addWidget(finding);
    }
    findings->addStretch();

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(margin, legendBottom - 6, margin, 2);
    layout->setSpacing(0);
    while (posteriors_.size() < RatePlots::posteriorCount) {
        layout->addWidget(posteriors_.emplace_back(new PlotView), 5);
    }
    layout->addWidget(findings_, 4);
}

void PosteriorView::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void PosteriorView::refresh() {
    if (!isVisible()) {
        return;
    }
    using enum Quantity;
    const RunReport& report = results_.runner().job().report();
    // A warm-up's probabilities mean nothing, and a headline would lend them weight.
    if (report.marginals && !report.warmingUp) {
        const PosteriorSummary& summary = report.marginals->summary;
        diversification_->setText(
            Labels::comparison(R1, R0, summary.probabilityR1AboveR0, summary));
        transition_->setText(Labels::comparison(Q10, Q01, summary.probabilityQ10AboveQ01, summary));
    } else {
        diversification_->setText(Labels::probability(R1, R0, qQNaN()));
        transition_->setText(Labels::probability(Q10, Q01, qQNaN()));
    }
    const PlotSheet sheet = results_.posteriors();
    legend_ = sheet.legend;
    queue_.show(report.traces, traces_);
    queue_.show(sheet, posteriors_);
    update(0, 0, width(), legendBottom);
}

void PosteriorView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLegend(painter, legend_, {margin + 4, 6, width() - 3.0 * margin, legendHeight});
}

} // namespace cladewise
