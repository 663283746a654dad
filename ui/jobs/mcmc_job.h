#pragma once

#include "core/analysis/mcmc.h"
#include "core/analysis/study.h"
#include "ui/figures/plot.h"
#include "ui/jobs/worker.h"

#include <QTimer>

#include <cstdint>
#include <memory>

namespace cladewise {

/// What there is to show of a run, so far or at its end.
struct RunReport {
    PosteriorSummary summary{};
    PlotSheet posteriors;
    PlotSheet traces;
    bool warmingUp = false;
    std::size_t stride = 1;                   ///< It rests on one draw in this many.
    std::shared_ptr<const McmcResult> result; ///< Null until the run has ended.
};

/// Runs the sampler on other threads, and reports on it a few times a second.
class McmcJob : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Idle, Running, Paused, Stopping };

    McmcJob();
    ~McmcJob() override;

    /// Only while idle.
    void start(const std::shared_ptr<const PreparedStudy>& study, const McmcOptions& options);
    void setPaused(bool paused);
    void stop();

    State state() const { return state_; }
    McmcProgress progress() const;
    const RunReport& report() const { return report_; }
    /// Whether the last run has ended and left draws.
    bool hasResults() const { return report_.result && report_.summary.drawCount > 0; }

signals:
    void stateChanged();
    void progressed();
    void reported();
    void failed(const QString& message);

private:
    struct Run;

    void setState(State state);
    void poll();

    State state_ = State::Idle;
    RunReport report_;
    std::shared_ptr<Run> run_;
    QTimer pollTimer_;
    Worker sampler_;
    Worker reporter_;
};

} // namespace cladewise
