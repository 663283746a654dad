#include "ui/jobs/mcmc_job.h"

#include "ui/figures/rate_plots.h"
#include "ui/jobs/draw_buffer.h"

#include <utility>

namespace cladewise {
namespace {

// The first picture comes at once; later ones leave the processor to the sampler.
constexpr int firstPollMilliseconds = 50;
constexpr int slowestPollMilliseconds = 400;

RunReport reportOn(const Chains& chains, const PosteriorSummary& summary, const StateNames& names,
                   std::size_t stride) {
    RunReport report;
    report.summary = summary;
    report.posteriors = RatePlots::posteriors(chains, summary, names);
    report.traces = RatePlots::traces(chains, names, stride);
    report.stride = stride;
    return report;
}

} // namespace

/// What the threads of one run share.
struct McmcJob::Run {
    Run(std::shared_ptr<const PreparedStudy> prepared, std::size_t chainCount)
        : study(std::move(prepared)), buffer(chainCount) {}

    std::shared_ptr<const PreparedStudy> study;
    DrawBuffer buffer;
    RunControl control;
};

McmcJob::McmcJob() {
    connect(&pollTimer_, &QTimer::timeout, this, &McmcJob::poll);
    connect(&reporter_, &Worker::failed, this, &McmcJob::failed);
    connect(&sampler_, &Worker::failed, this, [this](const QString& message) {
        setState(State::Idle);
        emit failed(message);
    });
}

McmcJob::~McmcJob() {
    if (run_) {
        run_->control.stop();
    }
}

void McmcJob::start(const std::shared_ptr<const PreparedStudy>& study, const McmcOptions& options) {
    run_ = std::make_shared<Run>(study, options.chains);
    sampler_.run([this, run = run_, options]() -> Worker::Sequel {
        const auto result = std::make_shared<const McmcResult>(
            runMcmc(run->study->data, options, run->control, run->buffer));
        RunReport report = reportOn(thinned(result->chains, result->stride), result->summary,
                                    run->study->stateNames, result->stride);
        report.result = result;
        if (result->ending != McmcEnding::Converged) {
            report.posteriors.caption +=
                u' ' + tr("The run did not reach its target of convergence.");
        }
        return [this, report] {
            report_ = report;
            setState(State::Idle);
            emit reported();
        };
    });
    pollTimer_.start(firstPollMilliseconds);
    report_ = {};
    setState(State::Running);
    emit reported();
}

void McmcJob::setPaused(bool paused) {
    if (state_ == State::Running || state_ == State::Paused) {
        run_->control.setPaused(paused);
        setState(paused ? State::Paused : State::Running);
    }
}

void McmcJob::stop() {
    if (state_ != State::Idle) {
        run_->control.stop();
        setState(State::Stopping);
    }
}

McmcProgress McmcJob::progress() const {
    return run_ ? run_->buffer.progress() : McmcProgress{};
}

void McmcJob::setState(State state) {
    state_ = state;
    if (state == State::Idle || state == State::Stopping) {
        pollTimer_.stop();
    }
    emit stateChanged();
}

void McmcJob::poll() {
    emit progressed();
    std::optional<DrawSample> sample =
        reporter_.isBusy() ? std::nullopt : run_->buffer.takeSample();
    if (!sample) {
        return;
    }
    pollTimer_.setInterval(std::min(2 * pollTimer_.interval(), slowestPollMilliseconds));
    reporter_.run([this, run = run_, sample = std::move(*sample)]() -> Worker::Sequel {
        RunReport report = reportOn(sample.chains, summarisePosterior(sample.chains),
                                    run->study->stateNames, sample.stride);
        report.warmingUp = sample.warmingUp;
        return [this, run, report] {
            if (run == run_ && state_ != State::Idle) {
                report_ = report;
                emit reported();
            }
        };
    });
}

} // namespace cladewise
