#include "ui/document/plotted_results.h"

#include "core/analysis/alternatives.h"
#include "core/analysis/class_order.h"
#include "core/analysis/state_naming.h"
#include "ui/document/run_text.h"

#include <utility>

namespace cladewise {

QStringList remarksOn(const McmcOptions& options, std::size_t dataSetCount, McmcEnding ending) {
    QStringList remarks = RunText::model(options, dataSetCount);
    if (ending != McmcEnding::Converged) {
        remarks << RunText::tr("The run did not reach its target of convergence.");
    }
    return remarks;
}

PlottedRun plotted(const NamedRun& run, std::shared_ptr<const Marginals> marginals) {
    const RunRecord& record = *run.record;
    return {.number = run.number,
            .name = run.name,
            .marginals = std::move(marginals),
            .stateNames = record.stateNames,
            .priors = record.priors,
            .estimate = run.estimate,
            .checks = record.checks,
            .remarks = remarksOn(record.request.options, alternativeCount(record.request.study),
                                 record.result->ending),
            .isOverlaid = run.isShown,
            .adequacy = record.adequacy,
            .sweeps = record.sweeps,
            .truth = truthFor(record.request)};
}

std::optional<Draw> estimateFor(const RunRequest& run, const FitResults* fits) {
    if (fits == nullptr || !fits->estimate) {
        return std::nullopt;
    }
    const FitRequest& fitted = *fits->source(FitTask::Estimate);
    if (run.averagesModels() || alternativeCount(run.study) > 1 || run.study != fitted.study ||
        run.options.model != fitted.options.model ||
        run.options.convention != fitted.options.convention ||
        run.options.constraints != fitted.options.constraints) {
        return std::nullopt;
    }
    const Fit& fit = fits->estimate->fit;
    // Where priors tell hidden classes apart, the estimate's letters need not be the run's.
    std::vector<Prior> priors;
    for (const std::optional<Prior>& prior : run.options.priors) {
        priors.push_back(prior.value_or(Prior::exponential(0)));
    }
    const Model model(fit.model);
    if (classOrder(model, run.options.constraints, priors).copyCount() !=
        classOrder(model, run.options.constraints).copyCount()) {
        return std::nullopt;
    }
    return Draw(fit.rates, fit.logLikelihood, 0, fit.model);
}

std::shared_ptr<const MappedSurface> mappedSurface(const FitResults* fits) {
    if (fits == nullptr || !fits->surface) {
        return nullptr;
    }
    return std::make_shared<const MappedSurface>(MappedSurface{
        fits->surface->grid, fits->source(FitTask::Surface)->surface, fits->surface->fit});
}

PlottedRun latestRun(const Results& results) {
    const Runner& runner = results.runner();
    const RunReport& report = runner.job().report();
    PlottedRun run{.marginals = report.marginals,
                   .stateNames = runner.stateNames(),
                   .priors = report.priors,
                   .estimate = results.estimateForRun(),
                   .checks = results.checker().results()};
    if (runner.source()) {
        run.truth = truthFor(*runner.source());
    }
    if (report.record) {
        run.adequacy = report.record->adequacy;
        run.sweeps = report.record->sweeps;
    }
    if (report.result) {
        run.remarks = remarksOn(runner.source()->options, alternativeCount(runner.source()->study),
                                report.result->ending);
    }
    return run;
}

FigureSources figureSources(const Document& document, const Results& results) {
    FigureSources sources{.study = document.prepared(),
                          .treeDisplay = document.project().treeDisplay,
                          .surface = mappedSurface(results.fitter().snapshot().get()),
                          .showsPriors = document.project().showsPriors};
    if (const std::optional<AncestralTree>& tree = results.prober().ancestors()) {
        sources.ancestors = withStateNames(*tree, results.runner().stateNames());
    }
    if (results.runner().job().hasResults()) {
        sources.runs.push_back(latestRun(results));
    }
    for (const KeptRun& kept : results.keptRuns().all()) {
        if (!kept.isRemoved) {
            sources.runs.push_back(plotted(kept, kept.marginals));
            sources.runs.back().stateNames = stateNamesOf(*kept.record, document.study());
            // A run that was just kept would only hide its own colours.
            sources.runs.back().isOverlaid &= kept.record != results.runner().job().report().record;
        }
    }
    return sources;
}

PosteriorScene liveScene(const Document& document, const Results& results) {
    PosteriorScene scene = figureSources(document, results)
                               .scene(PanelSettings::latestRun,
                                      document.project().figures.posterior, Style::onScreen());
    scene.run = latestRun(results);
    scene.previous = results.runner().previous();
    return scene;
}

} // namespace cladewise
