#include "core/analysis/trace_logs.h"

#include "core/formats/file_error.h"

#include <QCoreApplication>
#include <QDir>

namespace cladewise {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(TraceLogs)
};

QString moveLogsAside(const QDir& folder) {
    const QStringList logs = folder.entryList({QStringLiteral("chain-*.log")}, QDir::Files);
    if (logs.isEmpty()) {
        return {};
    }
    QString name;
    for (int number = 1; name.isEmpty() || folder.exists(name); ++number) {
        name = QStringLiteral("earlier-%1").arg(number);
    }
    for (const QString& log : logs) {
        if (!folder.mkpath(name) || !QDir(folder).rename(log, name + u'/' + log)) {
            throw FileError(Text::tr("%1 holds the logs of an earlier run, and they cannot be "
                                     "moved aside. Choose another folder.")
                                .arg(folder.path()));
        }
    }
    return folder.filePath(name);
}

} // namespace

TraceLogs::TraceLogs(const QString& folder, std::size_t chainCount, const QStringList& comments) {
    if (!QDir().mkpath(folder)) {
        throw FileError(Text::tr("The folder %1 cannot be made.").arg(folder));
    }
    earlierLogs_ = moveLogsAside(folder);
    QStringList columns;
    for (std::size_t index = 0; index < quantityCount; ++index) {
        columns << quantityName(static_cast<Quantity>(index));
    }
    for (std::size_t chain = 1; chain <= chainCount; ++chain) {
        const QString path = QDir(folder).filePath(QStringLiteral("chain-%1.log").arg(chain));
        logs_.push_back(std::make_unique<TraceLog>(path, columns, comments));
    }
}

void TraceLogs::flush() {
    for (const auto& log : logs_) {
        log->flush();
    }
}

void writeTraceLogs(const QString& folder, const Chains& chains, const QStringList& comments) {
    TraceLogs logs(folder, chains.size(), comments);
    for (std::size_t chain = 0; chain < chains.size(); ++chain) {
        for (const Draw& draw : chains[chain]) {
            logs.append(chain, draw);
        }
        logs.flush();
    }
}

} // namespace cladewise
