#pragma once

#include <QString>

#include <stdexcept>

namespace cladewise {

/// A file that cannot be read or written. The message is for users: translated, plain text, and
/// naming the file and the place.
class FileError : public std::runtime_error {
public:
    explicit FileError(const QString& message) : std::runtime_error(message.toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }
};

} // namespace cladewise
