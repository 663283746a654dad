#include "ui/panels/results_panel.h"

#include "core/analysis/convention_text.h"
#include "ui/panels/posterior_view.h"
#include "ui/panels/run_settings.h"
#include "ui/panels/summary_table.h"
#include "ui/widgets/banner.h"

#include <QBoxLayout>
#include <QLabel>
#include <QStackedWidget>

namespace cladewise {

ResultsPanel::ResultsPanel(Document& document, const Runner& runner)
    : runner_(runner), summary_(new QWidget), table_(new SummaryTable), basis_(textLabel()),
      convention_(hintLabel()), warning_(new Banner), placeholder_(hintLabel()),
      plots_(new QStackedWidget) {
    auto* summary = new QVBoxLayout(summary_);
    summary->setContentsMargins(0, 6, 0, 0);
    summary->setSpacing(8);
    summary->addWidget(headingLabel(tr("Posterior")));
    summary->addWidget(table_);
    summary->addWidget(basis_);
    summary->addWidget(convention_);

    auto* settings = new QVBoxLayout;
    settings->addWidget(headingLabel(tr("Sampler")));
    settings->addWidget(new RunSettings(document));
    settings->addWidget(summary_);
    settings->addStretch();

    placeholder_->setAlignment(Qt::AlignCenter);
    plots_->addWidget(placeholder_);
    plots_->addWidget(new PosteriorView(runner.job()));
    auto* canvas = new QWidget;
    auto* layout = new QVBoxLayout(canvas);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(warning_);
    layout->addWidget(plots_, 1);
    layOutPage(this, settings, canvas);

    connect(&runner.job(), &McmcJob::reported, this, &ResultsPanel::showReport);
    connect(&document, &Document::changed, this, &ResultsPanel::showWarning);
    showReport();
}

void ResultsPanel::showReport() {
    const RunReport& report = runner_.job().report();
    const bool hasDraws = report.summary.drawCount > 0;
    summary_->setVisible(hasDraws);
    plots_->setCurrentIndex(hasDraws ? 1 : 0);
    placeholder_->setText(placeholderText());
    showWarning();
    if (hasDraws) {
        table_->setSummary(report.summary);
        basis_->setText(basis());
        convention_->setText(describe(runner_.source()->options.convention));
    }
}

void ResultsPanel::showWarning() {
    const auto& result = runner_.job().report().result;
    if (runner_.isOutdated()) {
        warning_->showMessage(Tone::Warning,
                              tr("These results are out of date: the data, model or priors have "
                                 "changed since the run began. Run again to update them."));
    } else if (result && result->ending == McmcEnding::Failed) {
        warning_->showMessage(Tone::Error, result->message);
    } else if (result && result->ending == McmcEnding::NotConverged) {
        warning_->showMessage(Tone::Warning, result->message);
    } else {
        warning_->clear();
    }
}

QString ResultsPanel::basis() const {
    const RunReport& report = runner_.job().report();
    if (report.result) {
        return report.result->message;
    }
    if (report.warmingUp) {
        return tr("A preview from the warm-up. These draws will not be kept.");
    }
    if (report.stride > 1) {
        return tr("From one in %L1 of the draws so far. The final figures will use them all.")
            .arg(report.stride);
    }
    return tr("From %Ln draw(s) so far.", nullptr, static_cast<int>(report.summary.drawCount));
}

QString ResultsPanel::placeholderText() const {
    if (const auto& result = runner_.job().report().result) {
        return result->message + u'\n' +
               tr("There are no results, since the warm-up had not ended.");
    }
    return runner_.source() ? tr("Waiting for the first draws…")
                            : tr("Press Run, and the posteriors will form here.");
}

} // namespace cladewise
