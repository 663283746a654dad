#include "ui/document/runner.h"

#include "core/analysis/alternatives.h"
#include "core/analysis/checkpoint.h"
#include "core/analysis/prior_text.h"

#include <QDir>

#include <utility>

namespace cladewise {

Runner::Runner(Document& document) : document_(document) {
    connect(&document, &Document::changed, this, &Runner::startIfDue);
    connect(&job_, &McmcJob::failed, this, &Runner::failed);
    connect(&checkpointReader_, &Worker::failed, this, &Runner::failed);
}

void Runner::start() {
    ask(std::nullopt);
    startIfDue();
}

void Runner::startRecording(const QString& folder) {
    ask(Recording{folder});
    startIfDue();
}

void Runner::resume(const QString& folder) {
    checkpointReader_.run([this, folder]() -> Worker::Sequel {
        const std::optional<Checkpoint> saved = readCheckpoint(folder);
        if (!saved) {
            throw FileError(
                tr("There is no checkpoint in %1.").arg(QDir::toNativeSeparators(folder)));
        }
        return [this, folder, options = saved->plan.options] {
            ask(Recording{folder,
                          true}); // First, or a run that follows the change would come between.
            document_.change(tr("Settings of the Checkpoint"), [&](Project& project) {
                project.options = options;
                project.options.threads = 0;
            });
            startIfDue();
        };
    });
}

void Runner::ask(const std::optional<Recording>& recording) {
    asked_ = true;
    recording_ = recording;
}

RunRequest Runner::request() const {
    RunRequest request{document_.study(), document_.options()};
    if (request.averagesModels()) {
        request.options.constraints = {};
    }
    return request;
}

void Runner::startIfDue() {
    if (!document_.isPrepared()) {
        return;
    }
    const bool wasAsked = std::exchange(asked_, false);
    std::optional<Recording> recording = std::exchange(recording_, std::nullopt);
    const bool follows = document_.project().followsEdits && source_ != request();
    if (!(wasAsked || follows) || !document_.obstacle().isEmpty()) {
        return;
    }
    const RunReport& last = job_.report();
    if (source_ && source_->study.tree != document_.study().tree) {
        previous_.reset(); // Another tree may have another unit of time.
    } else if (last.marginals && !last.warmingUp) {
        previous_ = last.marginals;
    }
    source_ = request();
    stateNames_ = document_.prepared()->stateNames;
    if (recording) {
        recording->comments = describeRun();
    }
    job_.start(*source_, stateNames_, recording);
    if (wasAsked) {
        emit startedAsAsked();
    }
}

QStringList Runner::describeModel() const {
    const RunRequest& source = *source_;
    QStringList sentences = Labels::model(source.options.convention, source.options.constraints);
    if (source.averagesModels()) {
        sentences << tr("Averaged over eight models.");
    }
    if (alternativeCount(source.study) > 1) {
        sentences << tr("Pooled over %L1 data sets.").arg(alternativeCount(source.study));
    }
    return sentences;
}

QStringList Runner::describeRun() const {
    const RunRequest& source = *source_;
    QStringList lines{tr("Cladewise %1").arg(QStringLiteral(CLADEWISE_VERSION)),
                      tr("Tree: %1").arg(QFileInfo(source.study.tree->path).fileName()),
                      Labels::state(0, stateNames_), Labels::state(1, stateNames_)};
    lines << describeModel();
    for (std::size_t rate = 0; rate < rateCount; ++rate) {
        const std::optional<Prior>& prior = source.options.priors.at(rate);
        if (prior && source.options.constraints.isFree(rate)) {
            lines << tr("Prior of %1: %2").arg(Labels::symbol(rate), describe(*prior));
        }
    }
    return lines << tr("Seed: %1").arg(source.options.seed);
}

std::shared_ptr<const Marginals> Runner::previous() const {
    return document_.project().followsEdits ? previous_ : nullptr;
}

bool Runner::isOutdated() const {
    const bool isAboutToFollow = document_.project().followsEdits && !document_.isPrepared();
    return source_ && !source_->hasSameTarget(request()) && !isAboutToFollow;
}

} // namespace cladewise
