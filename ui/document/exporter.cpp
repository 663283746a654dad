#include "ui/document/exporter.h"

#include "core/analysis/convention_text.h"
#include "core/analysis/trace_logs.h"
#include "core/formats/file_error.h"
#include "ui/charts/plot_chart.h"
#include "ui/figures/tree_drawing.h"

#include <QFileInfo>

namespace cladewise {

Exporter::Exporter(const Document& document, const Runner& runner)
    : document_(document), runner_(runner) {
    connect(&writer_, &Worker::failed, this, &Exporter::failed);
}

bool Exporter::canExport(FigureKind kind) const {
    return kind == FigureKind::Tree ? document_.prepared() != nullptr : runner_.job().hasResults();
}

QString Exporter::usualName(FigureKind kind) {
    const std::array names{tr("posteriors"), tr("traces"), tr("tree")};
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
    const RunReport& report = runner_.job().report();
    try {
        const Figure figure = kind == FigureKind::Posteriors
                                  ? sheetFigure(tr("Posteriors"), report.posteriors)
                                  : sheetFigure(tr("Traces"), report.traces);
        write(path, [file = FigureFile(figure, path)] { file.save(); });
    } catch (const FileError& error) {
        emit failed(error.message());
    }
}

void Exporter::exportDraws(const QString& folder) {
    if (runner_.job().hasResults()) {
        write(folder, [folder, result = runner_.job().report().result, comments = logComments()] {
            writeTraceLogs(folder, result->chains, comments);
        });
    }
}

void Exporter::write(const QString& path, const std::function<void()>& writing) {
    writer_.run([this, path, writing]() -> Worker::Sequel {
        writing();
        return [this, path] { emit written(path); };
    });
}

QStringList Exporter::logComments() const {
    const Project& source = *runner_.source();
    return {tr("Cladewise %1").arg(QStringLiteral(CLADEWISE_VERSION)),
            tr("Tree: %1").arg(QFileInfo(source.study.tree->path).fileName()),
            Labels::state(0, runner_.stateNames()),
            Labels::state(1, runner_.stateNames()),
            describe(source.options.convention),
            tr("Seed: %1").arg(source.options.seed),
            runner_.job().report().result->message};
}

} // namespace cladewise
