#pragma once

#include "ui/document/results.h"

#include <cstdint>

namespace cladewise {

enum class DataKind : std::uint8_t { Tree, States, Clades, Draws, Ancestors };

/// Writes a document's edited data, tables of results and draws to files, in the background.
/// A file's suffix decides its format.
class DataExporter : public QObject {
    Q_OBJECT

public:
    DataExporter(const Document& document, const Results& results);

    /// What comes of a run waits for its end.
    bool canExport(DataKind kind) const;
    bool canExport(TableKind kind) const;
    /// A file name without a suffix.
    static QString usualName(DataKind kind);
    static QString usualName(TableKind kind);

    void exportTo(DataKind kind, const QString& path);
    void exportTo(TableKind kind, const QString& path);
    /// `contents` is called off the GUI thread, with the path.
    void exportTo(const std::function<QByteArray(const QString&)>& contents, const QString& path);
    /// The draws, as logs for Tracer.
    void exportLogs(const QString& folder);

signals:
    /// `caveat` is empty unless something could not be written.
    void written(const QString& path, const QString& caveat);
    void failed(const QString& message);

private:
    /// `writing` returns the caveat.
    void write(const QString& path, const std::function<QString()>& writing);
    const RunReport& report() const { return results_.runner().job().report(); }

    const Document& document_;
    const Results& results_;
    Worker writer_;
};

} // namespace cladewise
