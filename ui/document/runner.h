#pragma once

#include "ui/document/document.h"
#include "ui/jobs/mcmc_job.h"

namespace cladewise {

/// Runs a document's analysis, and remembers what the results were computed from.
class Runner : public QObject {
    Q_OBJECT

public:
    explicit Runner(Document& document);

    /// Why no run can start; empty if one can.
    QString obstacle() const;

    /// Starts as soon as the latest change is prepared, unless that brings an obstacle.
    void start();

    McmcJob& job() { return job_; }
    const McmcJob& job() const { return job_; }

    /// What the latest run was given, if there has been one.
    const std::optional<Project>& source() const { return source_; }
    const StateNames& stateNames() const { return stateNames_; }

    /// Whether the data, model or priors have changed since the latest run began.
    bool isOutdated() const;

signals:
    void started();

private:
    void startIfAsked();

    Document& document_;
    bool asked_ = false;
    std::optional<Project> source_;
    StateNames stateNames_;
    McmcJob job_;
};

} // namespace cladewise
