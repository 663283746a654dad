#include "ui/document/lab.h"

#include "core/analysis/checked_likelihood.h"
#include "core/analysis/lab/experiment.h"

#include <numeric>
#include <utility>

namespace cladewise {
namespace {

/// Grows a tree only if `earlier`, which may be null, has another.
Experiment conduct(const SimulationSettings& settings, const KnowledgeLoss& loss,
                   const Experiment* earlier, const Workers& workers) {
    Experiment experiment{settings, loss};
    if (earlier != nullptr && earlier->settings == settings && earlier->complete) {
        experiment.complete = earlier->complete;
        experiment.history = earlier->history;
    } else {
        try {
            const auto history = std::make_shared<History>();
            experiment.complete =
                std::make_shared<const DataSet>(simulate(settings, workers, history.get()));
            experiment.history = history;
        } catch (const AnalysisError& error) {
            experiment.fault = QString::fromUtf8(error.what());
            return experiment;
        }
    }
    for (const Knowledge kind : kindsOfKnowledge) {
        workers.throwIfStopped();
        KnownTree known = knownTree(*experiment.complete, kind, loss, settings.seed);
        std::vector<NodeIndex> nodes(known.data.tree.nodeCount());
        std::iota(nodes.begin(), nodes.end(), 0);
        experiment.views.push_back({std::make_shared<const PreparedStudy>(
                                        PreparedStudy{std::move(known.data), std::move(nodes)}),
                                    known.sampling});
    }
    return experiment;
}

} // namespace

Lab::Lab(Document& document, Runner& runner) : document_(document), runner_(runner) {
    constexpr int mergeMilliseconds = 400;
    mergeTimer_.setSingleShot(true);
    mergeTimer_.setInterval(mergeMilliseconds);
    mergeTimer_.callOnTimeout(this, &Lab::mergeOutcomes);
    for (const Computation* computation : {&simulation_, &handOver_, &powerStudy_}) {
        connect(computation, &Computation::changed, this, &Lab::changed);
        connect(computation, &Computation::failed, this, &Lab::failed);
    }
}

void Lab::update() {
    if (const std::pair wanted(settings().simulation, settings().loss);
        std::exchange(asked_, wanted) != wanted) {
        simulation_.start([this, wanted, earlier = experiment_](
                              const std::stop_token& stop, const ProgressCallback& /*progress*/) {
            return [this, made = std::make_shared<const Experiment>(
                              conduct(wanted.first, wanted.second, earlier.get(), Workers(stop)))] {
                experiment_ = made;
            };
        });
    }
}

void Lab::analyse(Knowledge kind) {
    if (!experiment_ || experiment_->views.empty()) {
        return;
    }
    handOver_.start([this, kind, experiment = experiment_](const std::stop_token& /*stop*/,
                                                           const ProgressCallback& /*progress*/) {
        const ModelRates& truth = experiment->settings.rates;
        return
            [=, this, study = studyOf(experiment->view(kind).drawn->data, truth, keywordOf(kind))] {
                document_.change(tr("Analyse a Simulated Tree"), [&](Project& project) {
                    project.study = study;
                    project.options = {};
                    project.options.model = truth.model;
                    project.options.convention.sampling = experiment->view(kind).sampling;
                    project.surface = {};
                });
                runner_.start();
            };
    });
}

void Lab::startPowerStudy() {
    mergeOutcomes();
    power_ = std::make_shared<const PowerResults>(power_ ? power_->adaptedTo(settings().power)
                                                         : PowerResults{settings().power});
    powerStudy_.start(
        [this, done = power_](const std::stop_token& stop, const ProgressCallback& progress) {
            const auto total = static_cast<double>(casesOf(done->request).size());
            auto count = static_cast<double>(done->outcomes.size());
            progress(count / total);
            runPowerStudy(*done, {}, 0, stop, [&](std::size_t place, const PowerOutcome& outcome) {
                progress(++count / total);
                QMetaObject::invokeMethod(
                    this, [=, this] { addOutcome(done->request, place, outcome); },
                    Qt::QueuedConnection);
            });
            return [this] { mergeOutcomes(); };
        });
}

void Lab::addOutcome(const PowerRequest& request, std::size_t place, const PowerOutcome& outcome) {
    if (power_ && power_->request == request) {
        arrivals_[place] = outcome;
        if (!mergeTimer_.isActive()) {
            mergeTimer_.start();
        }
    }
}

void Lab::mergeOutcomes() {
    if (!arrivals_.empty()) {
        PowerResults grown = *power_;
        grown.outcomes.merge(std::exchange(arrivals_, {}));
        power_ = std::make_shared<const PowerResults>(std::move(grown));
        emit changed();
    }
}

void Lab::restore(const std::shared_ptr<const PowerResults>& power) {
    arrivals_.clear();
    power_ = power;
    handOver_.cancel();
    powerStudy_.cancel();
}

} // namespace cladewise
