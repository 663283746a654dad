#include "ui/window/export_menu.h"

#include "ui/panels/bindings.h"
#include "ui/panels/export_offer.h"
#include "ui/panels/figure_dialog.h"
#include "ui/widgets/parts.h"

namespace cladewise {
template <typename Kind>
void ExportMenu::addFile(Kind kind, const QString& text, const QStringList& filters) {
    QAction* action = addAction(text);
    connect(action, &QAction::triggered, this, [=, this] {
        dialogs_.chooseTarget(tr("Export: %1").arg(action->iconText().remove(u'…')),
                              DataExporter::usualName(kind), filters,
                              [=, this](const QString& path) { data_.exportTo(kind, path); });
    });
    follow(results_, this, [=, this] { action->setEnabled(data_.canExport(kind)); });
}

ExportMenu::ExportMenu(Document& document, Results& results, Exporter& figures,
                       DataExporter& dataExporter, FileDialogs& dialogs, QWidget* parent)
    : QMenu(tr("&Export"), parent), document_(document), results_(results), figures_(figures),
      data_(dataExporter), dialogs_(dialogs) {
    setIcon(themeIcon(QStringLiteral("export")));
    menuAction()->setIconVisibleInMenu(false);
    menuAction()->setToolTip(tr("Write figures, data, tables or draws to files"));

    QAction* report = addAction(tr("Whole Report (HTML or PD&F)…"), this, [this] {
        dialogs_.chooseTarget(tr("Export the Report"), tr("report"),
                              {tr("Web page (*.html)"), tr("PDF (*.pdf)")},
                              [this](const QString& path) { emit reportWanted(path); });
    });
    const auto enableReport = [=, this] { report->setEnabled(figures_.canExportReport()); };
    follow(results, this, enableReport);
    follow(figures, this, enableReport);

    addSeparator();
    addHeading(*this, tr("Figures"));
    addFigure(FigureKind::Posteriors, tr("&Posteriors…"), tr("Ctrl+E"));
    addFigure(FigureKind::Traces, tr("T&races…"));
    addFigure(FigureKind::KeptRuns, tr("&Kept Runs…"));
    addFigure(FigureKind::Surface, tr("&Likelihood Surface…"));
    addFigure(FigureKind::Tree, tr("&Tree…"), tr("Ctrl+Shift+E"));
    addFigure(FigureKind::Ancestors, tr("Tree w&ith Ancestral States…"));
    addFigure(FigureKind::Checks, tr("C&hecks…"));

    const QStringList tables = tableFilters();
    addSeparator();
    addHeading(*this, tr("Data, with your edits"));
    addFile(DataKind::Tree, tr("Edited Tree as &Newick or NEXUS…"), treeFilters());
    addFile(DataKind::States, tr("Table of St&ates…"), tables);
    addFile(DataKind::Clades, tr("Table of &Clades…"), tables);

    addSeparator();
    addHeading(*this, tr("Results"));
    addFile(TableKind::Posterior, tr("Table of the P&osterior…"), tables);
    addFile(TableKind::DataSets, tr("Table of Each Data &Set…"), tables);
    addFile(TableKind::ModelShares, tr("Table of Model Pro&babilities…"), tables);
    addFile(TableKind::Estimates, tr("Table of &Estimates…"), tables);
    addFile(TableKind::Models, tr("Table of &Models…"), tables);
    addFile(DataKind::Draws, tr("Table of Dra&ws…"), tables);
    addFile(DataKind::Ancestors, tr("Ancestral States as NEX&US or a Table…"),
            QStringList(tr("NEXUS (*.nex)")) + tables);
    QAction* logs = addAction(tr("&Draws as Tracer Logs…"), this, [this] {
        dialogs_.chooseFolder(tr("Choose a Folder for the Tracer Logs"),
                              std::bind_front(&DataExporter::exportLogs, &data_));
    });
    follow(results, this, [=, this] { logs->setEnabled(data_.canExport(DataKind::Draws)); });
}

void ExportMenu::addFigure(FigureKind kind, const QString& text, const QKeySequence& keys) {
    QAction* action = addAction(text, keys, this, [=, this] {
        auto* dialog = new FigureDialog(document_, results_, figures_, kind, parentWidget());
        connect(dialog, &FigureDialog::fileWanted, this,
                [=, this] { dialogs_.exportFigure(kind, dialog); });
        dialog->open();
    });
    follow(results_, this, [=, this] { action->setEnabled(figures_.canExport(kind)); });
}

} // namespace cladewise
