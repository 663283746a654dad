#include "ui/document/fitter.h"

#include "ui/figures/surface_plot.h"

namespace cladewise {

Fitter::Fitter(const Document& document) : document_(document) {
    for (const TaskState& state : states_) {
        connect(&state.computation, &Computation::changed, this, &Fitter::changed);
        connect(&state.computation, &Computation::failed, this, &Fitter::failed);
    }
}

FitRequest Fitter::request(FitTask task) const {
    FitRequest request{document_.study(), {}, {}};
    request.options.convention = document_.options().convention;
    if (task != FitTask::Models) {
        request.options.constraints = document_.options().constraints;
    }
    if (task == FitTask::Surface) {
        request.surface = document_.project().surface;
    }
    return request;
}

void Fitter::setSource(FitTask task, const FitRequest& request) {
    states_.at(static_cast<std::size_t>(task)).source = request;
}

void Fitter::start(FitTask task) {
    if (!canStart()) {
        return;
    }
    const Data data(document_.prepared(), &document_.prepared()->data);
    switch (task) {
    case FitTask::Estimate:
        computation(task).start(estimating(data, request(task)));
        break;
    case FitTask::Models:
        computation(task).start(comparing(data, request(task)));
        break;
    case FitTask::Surface:
        computation(task).start(mapping(data, request(task)));
        break;
    }
}

Computation::Task Fitter::estimating(const Data& data, const FitRequest& request) {
    return [=, this](const std::stop_token& stop, const ProgressCallback& progress) {
        return [=, this, fit = fitModel(*data, request.options, stop, progress)] {
            estimate_ = {fit, {}};
            setSource(FitTask::Estimate, request);
            computation(FitTask::Estimate).start(profiling(data, request.options, fit));
        };
    };
}

Computation::Task Fitter::profiling(const Data& data, const FitOptions& options, const Fit& fit) {
    return [=, this](const std::stop_token& stop, const ProgressCallback& progress) {
        return [this, intervals = profileIntervals(*data, options, fit, stop, progress)] {
            estimate_->intervals = intervals;
        };
    };
}

Computation::Task Fitter::comparing(const Data& data, const FitRequest& request) {
    return [=, this](const std::stop_token& stop, const ProgressCallback& progress) {
        return [=, this, table = fitSubmodels(*data, request.options, stop, progress)] {
            models_ = table;
            setSource(FitTask::Models, request);
        };
    };
}

Computation::Task Fitter::mapping(const Data& data, const FitRequest& request) {
    const bool isFitted = estimate_ && !isOutdated(FitTask::Estimate);
    const std::optional<Fit> known = isFitted ? std::optional(estimate_->fit) : std::nullopt;
    return [=, this](const std::stop_token& stop, const ProgressCallback& progress) {
        const Fit fit = known ? *known : fitModel(*data, request.options, stop);
        const LikelihoodSurface surface =
            likelihoodSurface(*data, request.options, fit, request.surface, stop, progress);
        return [=, this, plot = surfacePlot(surface, request.surface, fit)] {
            surface_ = plot;
            setSource(FitTask::Surface, request);
        };
    };
}

} // namespace cladewise
