#include "ui/panels/posterior_view.h"

#include "core/analysis/checks/verdict.h"
#include "core/analysis/finding.h"
#include "ui/document/plotted_results.h"
#include "ui/figures/trace_plots.h"
#include "ui/panels/on_screen.h"
#include "ui/widgets/parts.h"

#include <QGridLayout>
#include <QLabel>

namespace cladewise {
namespace {

constexpr int margin = 10;

std::vector<Plot> briefTraces(const Marginals& run, const Style& style) {
    std::vector<Plot> plots;
    plots.reserve(RatePlots::densityKinds.size());
    for (const PanelKind kind : RatePlots::densityKinds) {
        plots.push_back(briefTracePlot(kind, run, style));
    }
    return plots;
}

} // namespace

PosteriorView::PosteriorView(const Document& document, const Results& results, Shape shape)
    : document_(document), results_(results),
      verdict_(textLabel({}, shape == Shape::Page ? "finding" : "strong")),
      diversification_(textLabel({}, shape == Shape::Page ? "finding" : "strong")),
      transition_(textLabel({}, shape == Shape::Page ? "finding" : "strong")),
      findings_(new QWidget), legend_(new LegendView) {
    findings_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(margin, 4, margin, 4);
    layout->setSpacing(0);
    layout->addWidget(legend_);
    layout->addLayout(shape == Shape::Page ? pageLayout() : stripLayout());
    new OnScreen(results, this, [this] { refresh(); });
}

QLayout* PosteriorView::pageLayout() {
    auto* findings = new QVBoxLayout(findings_);
    findings->setContentsMargins(18, 4, 4, 4);
    findings->setSpacing(2);
    findings->addStretch();
    findings->addWidget(verdict_);
    findings->addSpacing(12);
    findings->addWidget(diversification_);
    findings->addWidget(hintLabel(tr("Does state 1 diversify faster?")));
    findings->addSpacing(8);
    findings->addWidget(transition_);
    findings->addWidget(hintLabel(tr("Is state 1 lost faster than gained?")));
    findings->addStretch();

    constexpr int columns = 3;
    auto* grid = grid_ = new QGridLayout;
    grid->setSpacing(0);
    grid->setRowMinimumHeight(2, margin); // Sets each trace closer to its own density.
    for (int cell = 0; cell < std::ssize(RatePlots::densityKinds); ++cell) {
        const int row = 3 * (cell / columns);
        const int column = cell % columns;
        grid->addWidget(posteriors_.emplace_back(new PlotView), row, column);
        grid->addWidget(traces_.emplace_back(new PlotView(Heading::Hidden)), row + 1, column);
        grid->setRowStretch(row, 2);
        grid->setRowStretch(row + 1, 1);
        grid->setColumnStretch(column, 1);
    }
    grid->addWidget(findings_, 3, columns - 1, 2, 1);
    return grid;
}

QLayout* PosteriorView::stripLayout() {
    setRole(this, "footer");
    setFixedHeight(170);
    auto* findings = new QVBoxLayout(findings_);
    findings->setContentsMargins(margin, 0, 0, 0);
    findings->addStretch();
    findings->addWidget(verdict_);
    findings->addWidget(diversification_);
    findings->addWidget(transition_);
    findings->addStretch();

    auto* layout = new QHBoxLayout;
    layout->setSpacing(0);
    while (posteriors_.size() < RatePlots::densityKinds.size()) {
        layout->addWidget(posteriors_.emplace_back(new PlotView), 5);
    }
    layout->addWidget(findings_, 4);
    return layout;
}

/// Where room is short, it all goes to the densities. The traces have a view of their own too.
void PosteriorView::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int leastWidthForTraces = 740;
    const bool hasRoom = width() >= leastWidthForTraces;
    for (PlotView* trace : traces_) {
        trace->setVisible(hasRoom);
    }
    for (int row = 1; grid_ != nullptr && row < grid_->rowCount(); row += 3) {
        grid_->setRowStretch(row, hasRoom ? 1 : 0);
    }
}

void PosteriorView::refresh() {
    const PosteriorScene scene = liveScene(document_, results_);
    showFindings(scene.run);

    Legend legend = stateLines(scene.run.stateNames, scene.style);
    std::ranges::copy(densityLegend(scene), std::back_inserter(legend));
    legend_->setLegend(legend);

    const bool hasTraces = scene.run.marginals && !traces_.empty();
    queue_.show(hasTraces ? briefTraces(*scene.run.marginals, scene.style) : std::vector<Plot>(),
                traces_);
    std::vector<Plot> densities;
    densities.reserve(posteriors_.size());
    for (const PanelKind kind : RatePlots::densityKinds) {
        densities.push_back(densityPlot(kind, scene));
    }
    queue_.show(densities, posteriors_);
}

void PosteriorView::showFindings(const PlottedRun& run) {
    using enum Quantity;
    // A warm-up's probabilities mean nothing, and a headline would lend them weight.
    if (!run.marginals || results_.runner().job().report().warmingUp) {
        verdict_->clear();
        diversification_->setText(Labels::probability(R1, R0, qQNaN()));
        transition_->setText(Labels::probability(Q10, Q01, qQNaN()));
        return;
    }
    const PosteriorSummary& summary = run.marginals->summary;
    verdict_->setText(run.checks ? verdictHeadline(run.checks->verdict()) : QString());
    findings_->setToolTip(plainToolTip(finding(summary, run.stateNames, run.checks.get())));
    diversification_->setText(Labels::comparison(R1, R0, summary.probabilityR1AboveR0, summary));
    transition_->setText(Labels::comparison(Q10, Q01, summary.probabilityQ10AboveQ01, summary));
}

} // namespace cladewise
