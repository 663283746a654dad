#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace cladewise::test {

struct ProgramOutput {
    int status;
    QString out;
    QString messages;

    QJsonObject json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
};

/// Runs cladewise-cli in `folder`. The status is -1 if it crashed.
inline ProgramOutput runProgram(const QString& folder, const QStringList& arguments) {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(CLI_PROGRAM, arguments);
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace cladewise::test
