#pragma once

#include <QByteArray>
#include <QFile>
#include <QStringList>

#include <cstddef>
#include <span>

namespace cladewise {

/// Writes a log that Tracer accepts. The file only ever holds whole lines. Throws FileError.
class TraceLog {
public:
    /// The iteration's column comes before `columns`.
    TraceLog(const QString& path, const QStringList& columns, const QStringList& comments);

    /// The row is kept in memory until the next flush.
    void append(std::span<const double> row);
    void flush();

private:
    [[noreturn]] void fail(const QString& cause) const;

    QFile file_;
    QByteArray pending_;
    std::size_t iteration_ = 0;
};

} // namespace cladewise
