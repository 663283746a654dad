#include "app/output.h"
#include "app/plot/given_sources.h"
#include "app/plot/report_writer.h"
#include "app/plot/result_figures.h"
#include "core/analysis/finding.h"
#include "ui/charts/composed_figure.h"
#include "ui/figures/fonts.h"
#include "ui/window/appearance.h"

#include <QApplication>
#include <QFont>
#include <QJsonArray>

#include <algorithm>

// The program that `cladewise-cli plot` and `report` hand their arguments to.
namespace {

using namespace cladewise;

FigureKind kindOf(const PlotOptions& options, const FigureSources& sources) {
    if (options.figure || sources.runs.empty()) {
        return options.figure.value_or(FigureKind::Tree);
    }
    return sources.run(PanelSettings::latestRun) != nullptr ? FigureKind::Posteriors
                                                            : FigureKind::KeptRuns;
}

/// Where there are only named runs, what is asked of one run is repeated for each.
std::vector<PanelSettings> panelsOf(const PlotOptions& options, FigureKind kind,
                                    const FigureSources& sources) {
    std::vector<PanelSettings> asked =
        options.panels.empty() ? sources.panels(kind, options.project.figures) : options.panels;
    const bool isForEach = kind == FigureKind::KeptRuns
                               ? !options.panels.empty()
                               : options.runs.size() > 1 && !options.overlays;
    if (!isForEach) {
        return asked;
    }
    std::vector<PanelSettings> panels;
    for (const PlottedRun& run : sources.runs) {
        for (PanelSettings panel : asked) {
            panel.run = run.number;
            if (showsRun(panel.kind) && run.number != PanelSettings::latestRun) {
                panels.push_back(panel);
            }
        }
    }
    std::ranges::copy_if(asked, std::back_inserter(panels), std::not_fn(showsRun),
                         &PanelSettings::kind);
    return panels;
}

void requireUsable(const PlotOptions& options) {
    for (const std::string& file : options.files) {
        if (!FigureFile::hasKnownSuffix(QString::fromStdString(file))) {
            throw UsageError(CommandLine::tr("--out takes names that end in .pdf, .svg or .png."));
        }
    }
    const CommonOptions& common = options.common;
    if (options.runs.empty() && !common.project && common.data.changes.empty()) {
        throw UsageError(CommandLine::tr("plot needs --run, --tree or a project file."));
    }
    const QString& font = options.project.figures.format.fontFamily;
    if (!font.isEmpty() && !installedFamilies().contains(font, Qt::CaseInsensitive)) {
        printMessage(CommandLine::tr("The font “%1” is not installed, so “%2” takes its place.")
                         .arg(font, familyInUse(QFont(font))));
    }
}

void report(const PlotOptions& options, const Figure& figure,
            const std::vector<PanelSettings>& panels, const FigureSources& sources) {
    QJsonArray files;
    for (const std::string& file : options.files) {
        files << QString::fromStdString(file);
    }
    if (!options.common.json) {
        for (const auto& file : std::as_const(files)) {
            printLine(CommandLine::tr("Wrote %1, %2 × %3 mm.")
                          .arg(file.toString(),
                               QString::number(qRound(figure.millimetres().width())),
                               QString::number(qRound(figure.millimetres().height()))));
        }
        return;
    }
    QJsonArray kinds;
    for (const PanelSettings& panel : panels) {
        kinds << optionNameOf(panel.kind);
    }
    QJsonArray findings;
    for (const PlottedRun& run : sources.runs) {
        findings << finding(run.marginals->summary, run.stateNames, run.checks.get());
    }
    QJsonObject json;
    json[u"files"] = files;
    json[u"width_mm"] = figure.millimetres().width();
    json[u"height_mm"] = figure.millimetres().height();
    json[u"panels"] = kinds;
    json[u"findings"] = findings;
    printJson(json);
}

ExitStatus draw(const PlotOptions& options, const QStringList& /*arguments*/) {
    requireUsable(options);
    FigureSources sources{.runs = givenRuns(options),
                          .treeDisplay = options.project.treeDisplay,
                          .showsPriors = options.project.showsPriors};
    const FigureKind kind = kindOf(options, sources);
    FigureSettings settings = options.project.figures;
    std::vector<PanelSettings>& panels = settings.layout(kind).panels;
    panels = panelsOf(options, kind, sources);
    if (std::ssize(panels) > FigureLayout::mostPanels) {
        throw UsageError(
            CommandLine::tr("A figure has at most %1 panels.").arg(FigureLayout::mostPanels));
    }
    options.adjust(panels);
    addGivenData(options, panels, sources);

    const Figure figure = composeFigure(kind, settings, sources);
    if (!figure.faults.isEmpty()) {
        throw FileError(
            (QStringList(CommandLine::tr("No figure was written.")) + figure.faults).join(u'\n'));
    }
    for (const std::string& file : options.files) {
        FigureFile(figure, QString::fromStdString(file)).save();
    }
    report(options, figure, panels, sources);
    return Success;
}

} // namespace

int main(int argc, char* argv[]) {
    // A desktop's own platform and theme would need its display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    int nameAlone = 1; // Qt would take options such as --title for its own.
    QApplication application(nameAlone, argv);
    setUpAppearance();
    return runCommandLine({plotCommand(draw), reportCommand(writeReport),
                           supportCommand(drawSupport), powerCommand(drawPower)},
                          argc, argv);
}
