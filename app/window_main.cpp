#include "ui/window/appearance.h"
#include "ui/window/language.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QStandardPaths>
#include <QTextStream>

namespace {

using namespace cladewise;

/// Does what a user would do with the example, for machines that have no display.
int writeExampleFigures(const QDir& folder) {
    Document document;
    Results results(document);
    Runner& runner = results.runner();
    Exporter exporter(document, results);
    const std::array kinds{FigureKind::Tree, FigureKind::Posteriors, FigureKind::Traces};
    const QStringList formats{QStringLiteral("pdf"), QStringLiteral("png")};
    qsizetype unwritten = std::ssize(kinds) * formats.size();

    const auto fail = [](const QString& message) {
        QTextStream(stderr) << message << Qt::endl;
        QApplication::exit(EXIT_FAILURE);
    };
    const auto exportAll = [&] {
        const RunReport& report = runner.job().report();
        if (!report.result) {
            return;
        }
        if (report.result->ending == McmcEnding::Failed) {
            fail(report.result->message);
            return;
        }
        QTextStream(stdout) << report.result->message << Qt::endl;
        folder.mkpath(QStringLiteral("."));
        for (const FigureKind kind : kinds) {
            for (const QString& format : formats) {
                exporter.exportFigure(
                    kind, folder.absoluteFilePath(Exporter::usualName(kind) + u'.' + format));
            }
        }
    };
    QObject::connect(&runner.job(), &McmcJob::reported, exportAll);
    QObject::connect(&exporter, &Exporter::written, [&](const QString& path) {
        QTextStream(stdout) << QApplication::translate("main", "Wrote %1").arg(path) << Qt::endl;
        if (--unwritten == 0) {
            QApplication::quit();
        }
    });
    QObject::connect(&document, &Document::failed, fail);
    QObject::connect(&results, &Results::failed, fail);
    QObject::connect(&exporter, &Exporter::failed, fail);

    document.restore(exampleProject(Example::Lizards));
    runner.start();
    return QApplication::exec();
}

} // namespace

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    setUpAppearance();
    const QString userFolder = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
    installLanguage(Preferences(userFolder).language());

    const QCommandLineOption example(QStringLiteral("example"),
                                     QApplication::translate("main", "Open the lizard example."));
    const QCommandLineOption exampleFigures(
        QStringLiteral("example-figures"),
        QApplication::translate("main", "Run the example, write its figures to <folder> and quit."),
        QStringLiteral("folder"));
    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::translate(
        "main", "Trait-dependent speciation and extinction on incomplete trees."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({example, exampleFigures});
    parser.addPositionalArgument(
        QStringLiteral("FILE"),
        QApplication::translate("main", "A project, tree or table to open."),
        QStringLiteral("[FILE...]"));
    parser.process(application);

    if (parser.isSet(exampleFigures)) {
        return writeExampleFigures(parser.value(exampleFigures));
    }

    MainWindow window(userFolder);
    const auto openFiles = [&] { window.project().open(parser.positionalArguments()); };
    parser.isSet(example) ? window.store().openExample(Example::Lizards, openFiles) : openFiles();
    window.show();
    return QApplication::exec();
}
