#include "ui/document/results.h"

#include "ui/document/plotted_results.h"

#include <algorithm>
#include <utility>

namespace cladewise {
namespace {

/// A run may be kept before its maximum is found.
void addEstimates(KeptRuns& kept, const FitResults* fits) {
    std::vector<KeptRun> runs = kept.all();
    bool isChanged = false;
    for (KeptRun& run : runs) {
        if (!run.estimate) {
            run.estimate = estimateFor(run.record->request, fits);
            isChanged = isChanged || run.estimate;
        }
    }
    if (isChanged) {
        kept.restore(std::move(runs));
    }
}

} // namespace

Results::Results(Document& document)
    : document_(document), runner_(document), fitter_(document),
      checker_(document, runner_, fitter_), prober_(runner_), keptRuns_(document.history()),
      supporter_(document), lab_(document, runner_) {
    connect(&document, &Document::changed, this, &Results::changed);
    connect(&runner_.job(), &McmcJob::reported, this, &Results::changed);
    connect(&keptRuns_, &KeptRuns::changed, this, &Results::changed);
    connect(&runner_, &Runner::failed, this, &Results::failed);
    connect(&fitter_, &Fitter::changed, this,
            [this] { addEstimates(keptRuns_, fitter_.snapshot().get()); });
    connect(&fitter_, &Fitter::changed, this, &Results::changed);
    connect(&fitter_, &Fitter::failed, this, &Results::failed);
    connect(&checker_, &Checker::changed, this, &Results::changed);
    connect(&checker_, &Checker::failed, this, &Results::failed);
    connect(&prober_, &Prober::changed, this, &Results::changed);
    connect(&prober_, &Prober::failed, this, &Results::failed);
    connect(&supporter_, &Supporter::changed, this, &Results::changed);
    connect(&supporter_, &Supporter::failed, this, &Results::failed);
    connect(&lab_, &Lab::changed, this, &Results::changed);
    connect(&lab_, &Lab::failed, this, &Results::failed);
    connect(&runner_, &Runner::amended, &keptRuns_, &KeptRuns::replaceRecord);
    connect(&runner_.job(), &McmcJob::reported, this, &Results::refitIfFollowing);
}

/// Only once the run has ended, so as not to slow it.
void Results::refitIfFollowing() {
    if (document_.project().followsEdits && runner_.job().hasResults() &&
        runner_.job().report().result->ending != McmcEnding::Stopped &&
        fitter_.isOutdated(FitTask::Estimate)) {
        fitter_.start(FitTask::Estimate);
    }
}

std::optional<Draw> Results::estimateForRun() const {
    const std::optional<RunRequest>& run = runner_.source();
    return run ? estimateFor(*run, fitter_.snapshot().get()) : std::nullopt;
}

bool Results::canKeepRun() const {
    return runner_.job().hasResults() && !keptRuns_.holds(runner_.job().report().record);
}

void Results::keepRun() {
    if (!canKeepRun()) {
        return;
    }
    int lastInFigures = 0; // A panel may still name a run that was removed before saving.
    for (const FigureLayout& layout : document_.project().figures.layouts) {
        for (const PanelSettings& panel : layout.panels) {
            lastInFigures = std::max(lastInFigures, panel.run);
        }
    }
    keptRuns_.keep(runner_.job().report(), estimateForRun(), lastInFigures);
}

ResultTable Results::table(TableKind kind) const {
    const RunReport& report = runner_.job().report();
    const PosteriorSummary* summary = report.marginals ? &report.marginals->summary : nullptr;
    const bool isPooled = summary != nullptr && !summary->dataSets.empty();
    const std::optional<Estimate>& estimate = fitter_.estimate();
    switch (kind) {
    case TableKind::Posterior:
        return summary != nullptr
                   ? Tables::posterior(*summary, report.priors,
                                       document_.project().figures.posterior.interval)
                   : ResultTable();
    case TableKind::Spread:
        return isPooled ? Tables::spread(*summary) : ResultTable();
    case TableKind::DataSets:
        return isPooled ? Tables::dataSets(*summary, report.dataSetNames) : ResultTable();
    case TableKind::ModelShares:
        return Tables::modelProbabilities(report.models);
    case TableKind::Estimates:
        return estimate ? Tables::estimates(estimate->fit, estimate->intervals) : ResultTable();
    case TableKind::Models:
        return Tables::models(fitter_.models());
    }
    return {};
}

} // namespace cladewise
