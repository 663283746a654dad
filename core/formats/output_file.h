#pragma once

#include <QByteArray>
#include <QString>

#include <functional>
#include <map>

class QIODevice;

namespace cladewise {

/// Replaces a file whole or not at all. `write` tells whether it succeeded. Throws FileError.
void replaceFile(const QString& path, const std::function<bool(QIODevice&)>& write);
void replaceFile(const QString& path, const QByteArray& contents);

/// With any folders above it, unless it exists. Throws FileError.
void makeFolder(const QString& folder);
/// Makes the folder, and replaces each file by its name. Throws FileError.
void replaceFiles(const QString& folder, const std::map<QString, QByteArray>& files);

} // namespace cladewise
