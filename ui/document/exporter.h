#pragma once

#include "ui/document/runner.h"

#include <cstdint>

namespace cladewise {

enum class FigureKind : std::uint8_t { Posteriors, Traces, Tree };

/// Writes a document's figures and draws to files, in the background as far as Qt allows.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(const Document& document, const Runner& runner);

    /// The tree needs no run; the rest wait for a run's end.
    bool canExport(FigureKind kind) const;
    /// A file name without a suffix.
    static QString usualName(FigureKind kind);

    void exportFigure(FigureKind kind, const QString& path);
    void exportDraws(const QString& folder);

signals:
    void written(const QString& path);
    void failed(const QString& message);

private:
    void write(const QString& path, const std::function<void()>& writing);
    QStringList logComments() const;

    const Document& document_;
    const Runner& runner_;
    Worker writer_;
};

} // namespace cladewise
