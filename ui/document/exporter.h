#pragma once

#include "ui/document/results.h"
#include "ui/figures/figure.h"
#include "ui/figures/figure_sources.h"

namespace cladewise {

/// Writes a document's figures and report to files or the clipboard, in the background as far as Qt
/// allows.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(const Document& document, const Results& results);

    FigureSources sources() const;
    /// Whether any of its panels can be shown. What comes of a run waits for its end.
    bool canExport(FigureKind kind) const;
    /// A file name without a suffix.
    static QString usualName(FigureKind kind);

    /// Makes the figure as it stands now. Call it off the GUI thread.
    std::function<Figure()> composer(FigureKind kind) const;

    void exportFigure(FigureKind kind, const QString& path);
    /// In the project's format. `compose` is called off the GUI thread.
    void exportFigure(const std::function<Figure(const FigureFormat&)>& compose,
                      const QString& path);
    /// As an image, SVG and PDF, for other programs to choose from.
    void copyFigure(FigureKind kind);
    /// On the latest run, as HTML or PDF.
    void exportReport(const QString& path, const QString& projectPath);
    bool canExportReport() const { return results_.prober().run() && !reporter_.isRunning(); }

signals:
    /// A report was begun or finished.
    void changed();
    void takingLong(const QString& message);
    void written(const QString& path);
    void copied();
    void failed(const QString& message);

private:
    /// Renders a figure, and returns what is left to do in the background.
    using Rendering = std::function<std::function<Worker::Sequel()>(const Figure&)>;

    void render(const std::function<Figure()>& compose, const Rendering& rendering);

    const Document& document_;
    const Results& results_;
    Worker worker_;
    Computation reporter_;
};

} // namespace cladewise
