#pragma once

#include "core/analysis/model_averaging.h"
#include "core/analysis/study.h"
#include "ui/figures/posterior_plots.h"
#include "ui/jobs/worker.h"

#include <QTimer>

#include <cstdint>
#include <memory>

namespace cladewise {

/// All that a run depends on.
struct RunRequest {
    Study study;
    McmcOptions options;

    bool averagesModels() const { return options.sampler == SamplerKind::ReversibleJump; }
    /// Whether both ask for the same posterior, however they sample it.
    bool hasSameTarget(const RunRequest& other) const;

    bool operator==(const RunRequest&) const = default;
};

/// Where a run keeps its logs and checkpoints.
struct Recording {
    QString folder;
    bool resumes = false;   ///< If not, an earlier run there moves to a subfolder.
    QStringList comments{}; ///< For the top of each log.
};

/// What there is to show of a run, so far or at its end.
struct RunReport {
    std::shared_ptr<const Marginals> marginals; ///< Null without draws.
    PlotSheet traces;
    RatePriors priors;
    QStringList dataSetNames;
    bool warmingUp = false;
    std::size_t stride = 1;                   ///< It rests on one draw in this many.
    std::shared_ptr<const McmcResult> result; ///< Null until the run has ended.
    std::vector<ModelProbability> models;     ///< At the end of a run that averaged them.
};

/// Runs the sampler on other threads, and reports on it a few times a second.
class McmcJob : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Idle, Running, Paused, Stopping };

    McmcJob();
    ~McmcJob() override;

    /// Abandons any run under way.
    void start(const RunRequest& request, const StateNames& names,
               const std::optional<Recording>& recording);
    void setPaused(bool paused);
    void stop();

    State state() const { return state_; }
    McmcProgress progress() const;
    const RunReport& report() const { return report_; }
    /// Whether the last run has ended and left draws.
    bool hasResults() const { return report_.result && report_.marginals; }

signals:
    void stateChanged();
    void progressed();
    void reported();
    void failed(const QString& message);

private:
    struct Run;

    void abandon();
    void finish(const RunReport& report);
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
