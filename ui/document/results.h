#pragma once

#include "ui/document/checker.h"
#include "ui/document/fitter.h"
#include "ui/document/kept_runs.h"
#include "ui/document/lab.h"
#include "ui/document/prober.h"
#include "ui/document/runner.h"
#include "ui/document/supporter.h"
#include "ui/figures/tables.h"

#include <cstdint>

namespace cladewise {

enum class TableKind : std::uint8_t { Posterior, Spread, DataSets, ModelShares, Estimates, Models };

/// All that has been computed from a document, as the window shows it and as it is exported.
class Results : public QObject {
    Q_OBJECT

public:
    explicit Results(Document& document);

    Runner& runner() { return runner_; }
    const Runner& runner() const { return runner_; }
    Fitter& fitter() { return fitter_; }
    const Fitter& fitter() const { return fitter_; }
    Checker& checker() { return checker_; }
    const Checker& checker() const { return checker_; }
    Prober& prober() { return prober_; }
    const Prober& prober() const { return prober_; }
    Supporter& supporter() { return supporter_; }
    Lab& lab() { return lab_; }
    KeptRuns& keptRuns() { return keptRuns_; }
    const KeptRuns& keptRuns() const { return keptRuns_; }

    /// Whether a run has ended with draws, and is not kept yet.
    bool canKeepRun() const;
    void keepRun();

    /// By maximum likelihood, if there is one for the latest run's data and model.
    std::optional<Draw> estimateForRun() const;

    /// It has no rows while there is no such result.
    ResultTable table(TableKind kind) const;

signals:
    /// Something that is shown may look different.
    void changed();
    void failed(const QString& message);

private:
    void refitIfFollowing();

    Document& document_;
    Runner runner_;
    Fitter fitter_;
    Checker checker_;
    Prober prober_;
    KeptRuns keptRuns_;
    Supporter supporter_;
    Lab lab_;
};

} // namespace cladewise
