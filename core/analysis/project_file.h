#pragma once

#include "core/analysis/fit_results.h"
#include "core/analysis/run_record.h"

namespace cladewise {

struct PowerResults;
struct SupportResults;

/// What a project file holds. Cheap to copy and to compare, since data and results are shared.
struct ProjectFile {
    Project project;
    std::shared_ptr<const RunRecord> lastRun{};
    std::vector<NamedRun> keptRuns{};
    std::shared_ptr<const FitResults> fits{};
    std::shared_ptr<const SupportResults> support{};
    std::shared_ptr<const PowerResults> power{};

    bool operator==(const ProjectFile&) const = default;
};

/// `path` is for messages. Both throw FileError.
QByteArray projectBytes(ProjectFile contents, const QString& path);
ProjectFile parseProject(const QByteArray& bytes, const QString& path);

/// Replaces the file whole or not at all. Throws FileError.
void saveProject(const QString& path, const ProjectFile& contents);

/// Throws FileError if the file is damaged or from a newer version.
ProjectFile loadProject(const QString& path);

} // namespace cladewise
