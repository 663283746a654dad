#include "ui/document/runner.h"

namespace cladewise {

Runner::Runner(Document& document) : document_(document) {
    connect(&document, &Document::changed, this, &Runner::startIfAsked);
}

QString Runner::obstacle() const {
    if (!document_.prepared()) {
        return tr("Open a tree to begin.");
    }
    const std::vector<Problem>& problems = document_.prepared()->problems;
    return problems.empty() ? QString() : problems.front().message;
}

void Runner::start() {
    asked_ = job_.state() == McmcJob::State::Idle;
    startIfAsked();
}

void Runner::startIfAsked() {
    if (!asked_ || !document_.isPrepared()) {
        return;
    }
    asked_ = false;
    if (obstacle().isEmpty()) {
        source_ = document_.project();
        stateNames_ = document_.prepared()->stateNames;
        job_.start(document_.prepared(), document_.options());
        emit started();
    }
}

bool Runner::isOutdated() const {
    const McmcOptions& options = document_.options();
    return source_ && (source_->study != document_.study() ||
                       source_->options.convention != options.convention ||
                       source_->options.priors != options.priors);
}

} // namespace cladewise
