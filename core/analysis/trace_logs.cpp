#include "core/analysis/trace_logs.h"

#include "core/formats/file_error.h"
#include "core/formats/output_file.h"

#include <QCoreApplication>
#include <QDir>

#include <algorithm>

namespace cladewise {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(TraceLogs)
};

QString checkpointName() {
    return QStringLiteral("checkpoint");
}

QStringList columnsOf(ModelKind model) {
    QStringList columns;
    std::ranges::transform(loggedOf(model), std::back_inserter(columns), quantityName);
    return columns;
}

/// Returns the size of what was read.
qint64 readDraws(const QString& path, std::size_t steps, std::vector<Draw>& draws) {
    const auto* found = std::ranges::find(modelKinds, readTraceColumns(path), columnsOf);
    const ModelKind model = found == modelKinds.end() ? ModelKind::Bisse : *found;
    return readTraceLog(path, loggedOf(model).size(), steps, [&](std::span<const double> row) {
        const std::span densities = row.subspan(reportedOf(model).size());
        draws.emplace_back(row, densities[0], densities[1], model);
    });
}

} // namespace

QString clearRunFolder(const QString& folder) {
    makeFolder(folder);
    QDir directory(folder);
    // The checkpoint goes first, so that it is never left without its logs.
    const QStringList files = directory.entryList({checkpointName()}, QDir::Files) +
                              directory.entryList({QStringLiteral("chain-*.log")}, QDir::Files);
    if (files.isEmpty()) {
        return {};
    }
    QString name;
    for (int number = 1; name.isEmpty() || directory.exists(name); ++number) {
        name = QStringLiteral("earlier-%1").arg(number);
    }
    for (const QString& file : files) {
        if (!directory.mkpath(name) || !directory.rename(file, name + u'/' + file)) {
            throw FileError(Text::tr("%1 holds the logs of an earlier run, and they cannot be "
                                     "moved aside. Choose another folder.")
                                .arg(folder));
        }
    }
    return directory.filePath(name);
}

QString logPath(const QString& folder, std::size_t chain) {
    return QDir(folder).filePath(QStringLiteral("chain-%1.log").arg(chain + 1));
}

QString checkpointPath(const QString& folder) {
    return QDir(folder).filePath(checkpointName());
}

TraceLogs::TraceLogs(const QString& folder, ChainRange chains, ModelKind model,
                     const std::function<QStringList(std::size_t)>& comments) {
    for (const std::size_t chain : chains) {
        logs_.try_emplace(chain, logPath(folder, chain), columnsOf(model), comments(chain));
    }
}

TraceLogs::TraceLogs(const QString& folder, ChainRange chains, std::size_t steps, Chains& draws) {
    for (const std::size_t chain : chains) {
        const QString path = logPath(folder, chain);
        logs_.try_emplace(chain, path, readDraws(path, steps, draws[chain]), steps);
    }
}

void TraceLogs::appendAll(const Chains& chains) {
    for (auto& [chain, log] : logs_) {
        for (const Draw& draw : chains[chain]) {
            log.append(draw.logged());
        }
        log.flush();
    }
}

void TraceLogs::flush() {
    for (auto& [chain, log] : logs_) {
        log.flush();
    }
}

void readTraceLogs(const QString& folder, ChainRange chains, std::size_t steps, Chains& draws) {
    for (const std::size_t chain : chains) {
        readDraws(logPath(folder, chain), steps, draws[chain]);
    }
}

void writeTraceLogs(const QString& folder, const Chains& chains, const QStringList& comments) {
    clearRunFolder(folder);
    TraceLogs(folder, Part().chains(chains.size()), modelOf(chains), [&](std::size_t) {
        return comments;
    }).appendAll(chains);
}

} // namespace cladewise
