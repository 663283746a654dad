#include "ui/window/file_dialogs.h"

#include <QFileDialog>

namespace cladewise {

FileDialogs::FileDialogs(QWidget* window, InputFiles& files, Exporter& exporter)
    : window_(window), files_(files), exporter_(exporter) {}

QFileDialog* FileDialogs::newDialog(const QString& title) {
    if (const QFileInfo tree(files_.path(FileRole::Tree)); folder_.isEmpty() && tree.exists()) {
        folder_ = tree.isNativePath() ? tree.absolutePath() : QString();
    }
    auto* dialog = new QFileDialog(window_, title, folder_);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { folder_ = dialog->directory().absolutePath(); });
    connect(dialog, &QDialog::finished, dialog, &QObject::deleteLater);
    return dialog;
}

void FileDialogs::open(std::optional<FileRole> role) {
    const QString trees = InputFiles::treePatterns().join(u' ');
    const QString tables = QStringLiteral("*.csv *.tsv *.tab *.txt");
    QString filter = tr("Trees and tables (%1 %2)").arg(trees, tables);
    if (role) {
        filter =
            role == FileRole::Tree ? tr("Trees (%1)").arg(trees) : tr("Tables (%1)").arg(tables);
    }
    QFileDialog* dialog = newDialog(role ? tr("Open: %1").arg(InputFiles::roleName(*role))
                                         : tr("Open Tree and Tables"));
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    dialog->setNameFilters({filter, tr("All files (*)")});
    const bool takesOne = role && role != FileRole::OtherClades;
    dialog->setFileMode(takesOne ? QFileDialog::ExistingFile : QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this, [this, role](const QStringList& paths) {
        for (const QString& path : paths) {
            files_.open(path, role);
        }
    });
    dialog->open();
}

QFileDialog* FileDialogs::newSaveDialog(const QString& title, const QString& name,
                                        const QStringList& filters) {
    QFileDialog* dialog = newDialog(title);
    const auto useSuffixOf = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section(u'.', -1).chopped(1));
    };
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    useSuffixOf(filters.front());
    dialog->selectFile(name + u'.' + dialog->defaultSuffix());
    connect(dialog, &QFileDialog::filterSelected, dialog, useSuffixOf);
    return dialog;
}

void FileDialogs::exportFigure(FigureKind kind) {
    QFileDialog* dialog = newSaveDialog(
        tr("Export Figure"), Exporter::usualName(kind),
        {tr("PDF, for print (*.pdf)"), tr("SVG, for editing (*.svg)"), tr("PNG image (*.png)")});
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, kind](const QString& path) { exporter_.exportFigure(kind, path); });
    dialog->open();
}

void FileDialogs::exportTable(TableKind kind) {
    QFileDialog* dialog = newSaveDialog(tr("Export Table"), Exporter::usualName(kind),
                                        {tr("Text with tabs (*.tsv)")});
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, kind](const QString& path) { exporter_.exportTable(kind, path); });
    dialog->open();
}

void FileDialogs::chooseFolder(const QString& title,
                               const std::function<void(const QString&)>& use) {
    QFileDialog* dialog = newDialog(title);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    connect(dialog, &QFileDialog::fileSelected, this, use);
    dialog->open();
}

} // namespace cladewise
