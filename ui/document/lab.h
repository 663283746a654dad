#pragma once

#include "core/analysis/lab/power.h"
#include "ui/document/runner.h"
#include "ui/jobs/computation.h"

#include <QTimer>

namespace cladewise {

class History;

/// A simulated tree, and what might be known of it.
struct Experiment {
    struct View {
        std::shared_ptr<const PreparedStudy> drawn;
        std::array<double, observedStateCount> sampling;
    };

    SimulationSettings settings;
    KnowledgeLoss loss;
    std::shared_ptr<const DataSet> complete{};
    std::shared_ptr<const History> history{};
    std::vector<View> views{}; ///< By Knowledge. None if there is a fault.
    QString fault{};

    const View& view(Knowledge kind) const { return views.at(static_cast<std::size_t>(kind)); }
};

/// Simulates as a document's settings say, and runs its power study.
class Lab : public QObject {
    Q_OBJECT

public:
    Lab(Document& document, Runner& runner);

    /// Simulates in the background, unless the experiment is of the present settings.
    void update();
    /// The latest, or null.
    const std::shared_ptr<const Experiment>& experiment() const { return experiment_; }
    bool isBusy() const { return simulation_.isRunning() || handOver_.isRunning(); }
    /// Puts one of the experiment's trees in place of the document's data, as a step to undo, and
    /// runs it.
    void analyse(Knowledge kind);

    /// Keeps what the present settings can use of the results so far, and does the rest.
    void startPowerStudy();
    Computation& powerStudy() { return powerStudy_; }
    /// Null while there are none, and the same pointer until they change.
    const std::shared_ptr<const PowerResults>& power() const { return power_; }
    /// For another project: cancels every task, and takes `power`, which may be null.
    void restore(const std::shared_ptr<const PowerResults>& power);

signals:
    void changed();
    void failed(const QString& message);

private:
    const LabSettings& settings() const { return document_.project().lab; }
    void addOutcome(const PowerRequest& request, std::size_t place, const PowerOutcome& outcome);
    void mergeOutcomes();

    Document& document_;
    Runner& runner_;
    std::optional<std::pair<SimulationSettings, KnowledgeLoss>> asked_;
    std::shared_ptr<const Experiment> experiment_;
    std::shared_ptr<const PowerResults> power_;
    std::map<std::size_t, PowerOutcome> arrivals_; ///< Not yet in `power_`.
    QTimer mergeTimer_;
    Computation simulation_;
    Computation handOver_;
    Computation powerStudy_;
};

} // namespace cladewise
