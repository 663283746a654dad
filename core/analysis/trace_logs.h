#pragma once

#include "core/analysis/posterior.h"
#include "core/formats/trace_log.h"

#include <QStringList>

#include <memory>
#include <vector>

namespace cladewise {

/// A run's logs, `chain-1.log` and so on, written as the draws come. Throws FileError.
class TraceLogs {
public:
    /// Makes `folder` if need be. Logs already in it are moved to a subfolder, never overwritten.
    TraceLogs(const QString& folder, std::size_t chainCount, const QStringList& comments);

    void append(std::size_t chain, const Draw& draw) { logs_[chain]->append(draw.values()); }
    void flush();

    /// Where the earlier logs went; empty if there were none.
    const QString& earlierLogs() const { return earlierLogs_; }

private:
    std::vector<std::unique_ptr<TraceLog>> logs_;
    QString earlierLogs_;
};

/// The logs of a finished run. Throws FileError.
void writeTraceLogs(const QString& folder, const Chains& chains, const QStringList& comments);

} // namespace cladewise
