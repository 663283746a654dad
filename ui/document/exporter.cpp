#include "ui/document/exporter.h"

#include "core/formats/file_error.h"
#include "core/formats/output_file.h"
#include "ui/charts/composed_figure.h"
#include "ui/document/composed_report.h"
#include "ui/document/plotted_results.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace cladewise {

Exporter::Exporter(const Document& document, const Results& results)
    : document_(document), results_(results) {
    connect(&worker_, &Worker::failed, this, &Exporter::failed);
    connect(&reporter_, &Computation::changed, this, &Exporter::changed);
    connect(&reporter_, &Computation::failed, this, &Exporter::failed);
}

FigureSources Exporter::sources() const {
    return figureSources(document_, results_);
}

bool Exporter::canExport(FigureKind kind) const {
    const FigureSources shown = sources();
    const auto showsAny = [&](const FigureSettings& settings) {
        return std::ranges::any_of(shown.panels(kind, settings),
                                   std::bind_front(&FigureSources::canShow, &shown));
    };
    // With the usual panels too, or a figure whose runs are gone could never be reset.
    return showsAny(document_.project().figures) || showsAny({});
}

QString Exporter::usualName(FigureKind kind) {
    const std::array<QString, figureKindCount> names{
        tr("posteriors"), tr("traces"),    tr("tree"),  tr("surface"),
        tr("kept-runs"),  tr("ancestors"), tr("checks")};
    return names.at(static_cast<std::size_t>(kind));
}

std::function<Figure()> Exporter::composer(FigureKind kind) const {
    return std::bind_front(composeFigure, kind, document_.project().figures, sources());
}

void Exporter::render(const std::function<Figure()>& compose, const Rendering& rendering) {
    worker_.run([this, rendering, compose]() -> Worker::Sequel {
        const Figure figure = compose();
        if (figure.size.isEmpty()) {
            throw FileError(figure.faults.join(u' '));
        }
        if (figure.charts.empty()) {
            return rendering(figure)();
        }
        return [this, rendering, figure] {
            try {
                worker_.run(rendering(figure));
            } catch (const FileError& error) {
                emit failed(error.message());
            }
        };
    });
}

void Exporter::exportFigure(FigureKind kind, const QString& path) {
    exportFigure([compose = composer(kind)](const FigureFormat& /*format*/) { return compose(); },
                 path);
}

void Exporter::exportFigure(const std::function<Figure(const FigureFormat&)>& compose,
                            const QString& path) {
    render(std::bind_front(compose, document_.project().figures.format),
           [this, path](const Figure& figure) {
               return [this, path, file = FigureFile(figure, path)]() -> Worker::Sequel {
                   file.save();
                   return [this, path] { emit written(path); };
               };
           });
}

void Exporter::exportReport(const QString& path, const QString& projectPath) {
    const ProjectFile file{
        document_.project(), results_.prober().run(), {}, results_.fitter().snapshot()};
    if (!canExportReport()) {
        return;
    }
    emit takingLong(tr("Writing the report, with any checks that the run still lacks…"));
    reporter_.start([this, file, path, projectPath](const std::stop_token& stop,
                                                    const ProgressCallback& progress) {
        return [this, path, report = composeReport(file, projectPath, 0, stop, progress)] {
            try {
                worker_.run([this, path, bytes = reportBytes(report, path)]() -> Worker::Sequel {
                    replaceFile(path, bytes);
                    return [this, path] { emit written(path); };
                });
            } catch (const FileError& error) {
                emit failed(error.message());
            }
        };
    });
}

void Exporter::copyFigure(FigureKind kind) {
    render(composer(kind), [this](const Figure& figure) {
        Worker::Sequel offer = [this, image = renderImage(figure), svg = renderSvg(figure),
                                pdf = renderPdf(figure)] {
            auto* forms = new QMimeData;
            forms->setImageData(image);
            forms->setData(QStringLiteral("image/svg+xml"), svg);
            forms->setData(QStringLiteral("application/pdf"), pdf);
            QGuiApplication::clipboard()->setMimeData(forms);
            emit copied();
        };
        return [offer] { return offer; };
    });
}

} // namespace cladewise
