#include "ui/document/exporter.h"

#include "core/analysis/trace_logs.h"
#include "core/formats/file_error.h"
#include "ui/charts/plot_chart.h"
#include "ui/figures/tree_drawing.h"

#include <QIODevice>

namespace cladewise {

Exporter::Exporter(const Document& document, const Results& results)
    : document_(document), results_(results) {
    connect(&writer_, &Worker::failed, this, &Exporter::failed);
}

bool Exporter::canExport(FigureKind kind) const {
    if (kind == FigureKind::Surface) {
        return !results_.fitter().surface().isEmpty();
    }
    return kind == FigureKind::Tree ? document_.prepared() != nullptr : job().hasResults();
}

bool Exporter::canExport(TableKind kind) const {
    const bool needsRun = kind != TableKind::Estimates && kind != TableKind::Models;
    return (!needsRun || job().hasResults()) && !results_.table(kind).rows.empty();
}

QString Exporter::usualName(TableKind kind) {
    const std::array names{tr("summary"),   tr("spread"),
                           tr("data-sets"), tr("model-probabilities"),
                           tr("estimates"), tr("models")};
    return names.at(static_cast<std::size_t>(kind));
}

QString Exporter::usualName(FigureKind kind) {
    const std::array names{tr("posteriors"), tr("traces"), tr("tree"), tr("surface")};
    return names.at(static_cast<std::size_t>(kind));
}

void Exporter::exportFigure(FigureKind kind, const QString& path) {
    if (!canExport(kind)) {
        return;
    }
    if (kind == FigureKind::Tree) {
        write(path, [study = document_.prepared(), path] {
            FigureFile(TreeDrawing(study).figure(), path).save();
        });
        return;
    }
    try {
        write(path, [file = FigureFile(chartFigure(kind), path)] { file.save(); });
    } catch (const FileError& error) {
        emit failed(error.message());
    }
}

Figure Exporter::chartFigure(FigureKind kind) const {
    if (kind == FigureKind::Surface) {
        return plotFigure(results_.fitter().surface());
    }
    return kind == FigureKind::Posteriors ? sheetFigure(tr("Posteriors"), results_.posteriors())
                                          : sheetFigure(tr("Traces"), job().report().traces);
}

void Exporter::exportTable(TableKind kind, const QString& path) {
    if (canExport(kind)) {
        write(path, [path, text = results_.table(kind).asText().toUtf8()] {
            replaceFile(path, [&](QIODevice& file) { return file.write(text) == text.size(); });
        });
    }
}

void Exporter::exportDraws(const QString& folder) {
    if (job().hasResults()) {
        const std::shared_ptr<const McmcResult> result = job().report().result;
        const QStringList comments = results_.runner().describeRun() << result->message;
        write(folder,
              [folder, result, comments] { writeTraceLogs(folder, result->chains, comments); });
    }
}

void Exporter::write(const QString& path, const std::function<void()>& writing) {
    writer_.run([this, path, writing]() -> Worker::Sequel {
        writing();
        return [this, path] { emit written(path); };
    });
}

} // namespace cladewise
