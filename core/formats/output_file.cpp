#include "core/formats/output_file.h"

#include "core/formats/file_error.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>

namespace cladewise {

void replaceFile(const QString& path, const std::function<bool(QIODevice&)>& write) {
    QSaveFile file(path);
    // Qt 6.4 commits a file even if its last buffer could not be written, so flush first.
    if (!file.open(QIODevice::WriteOnly) || !write(file) || !file.flush() || !file.commit()) {
        throw FileError(QCoreApplication::translate("OutputFile", "%1 could not be written: %2.")
                            .arg(QDir::toNativeSeparators(path), file.errorString()));
    }
}

void replaceFile(const QString& path, const QByteArray& contents) {
    replaceFile(path, [&](QIODevice& file) { return file.write(contents) == contents.size(); });
}

void makeFolder(const QString& folder) {
    if (!QDir().mkpath(folder)) {
        throw FileError(QCoreApplication::translate("OutputFile", "The folder %1 cannot be made.")
                            .arg(QDir::toNativeSeparators(folder)));
    }
}

void replaceFiles(const QString& folder, const std::map<QString, QByteArray>& files) {
    makeFolder(folder);
    for (const auto& [name, contents] : files) {
        replaceFile(QDir(folder).filePath(name), contents);
    }
}

} // namespace cladewise
