#pragma once

#include "core/analysis/checkpoint.h"

namespace cladewise {

/// Where a part of the run in `folder` keeps its files: a subfolder, unless it is the whole.
QString partFolder(const QString& folder, const Part& part);

/// Runs `plan` with logs and checkpoints in `folder`, from the checkpoint there if there is one;
/// to start afresh, call clearRunFolder() first. However often a run is killed and resumed, its
/// logs end the same. Throws FileError, and then what was written can still be resumed.
McmcResult runRecorded(std::span<const DataSet> dataSets, const RunPlan& plan, const Part& part,
                       const QString& folder, RunControl& control, McmcObserver& observer);

struct MergedRun {
    RunPlan plan;
    McmcResult result;
    QString earlierLogs; ///< As clearRunFolder() returns.
};

/// Joins the finished parts in `folder`, and leaves there what a single run would have.
/// Throws FileError if a part is missing, unfinished or of another run.
MergedRun mergeParts(const QString& folder, const Workers& workers = Workers());

} // namespace cladewise
