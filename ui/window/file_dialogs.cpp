#include "ui/window/file_dialogs.h"

#include "core/formats/project_envelope.h"

#include <QFileDialog>

namespace cladewise {
namespace {

QString treePatterns() {
    return InputFiles::treePatterns().join(u' ');
}

QString tablePatterns() {
    return QStringLiteral("*.csv *.tsv *.tab *.txt");
}

} // namespace

FileDialogs::FileDialogs(QWidget* window, InputFiles& files, Exporter& exporter)
    : window_(window), files_(files), exporter_(exporter) {}

QFileDialog* FileDialogs::newDialog(const QString& title, QWidget* over) {
    if (const QFileInfo tree(files_.path(FileRole::Tree)); folder_.isEmpty() && tree.exists()) {
        folder_ = tree.isNativePath() && tree.isAbsolute() ? tree.absolutePath() : QString();
    }
    // Beside an open dialog, and not over it, it may not get the keyboard.
    auto* dialog = new QFileDialog(over != nullptr ? over : window_, title, folder_);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { folder_ = dialog->directory().absolutePath(); });
    connect(dialog, &QDialog::finished, dialog, &QObject::deleteLater);
    return dialog;
}

void FileDialogs::startBeside(const QString& path) {
    folder_ = QFileInfo(path).absolutePath();
}

QString FileDialogs::projectFilter() {
    return tr("Cladewise projects (*.%1)").arg(projectSuffix);
}

QFileDialog* FileDialogs::newOpenDialog(const QString& title, const QStringList& filters) {
    QFileDialog* dialog = newDialog(title);
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    dialog->setNameFilters(filters + QStringList{tr("All files (*)")});
    dialog->setFileMode(QFileDialog::ExistingFiles);
    return dialog;
}

void FileDialogs::openData(FileRole role) {
    const bool isOfTrees = role == FileRole::Tree || role == FileRole::TreeSample;
    QFileDialog* dialog =
        newOpenDialog(tr("Open: %1").arg(InputFiles::roleName(role)),
                      {isOfTrees ? tr("Trees (%1)").arg(treePatterns())
                       : role == FileRole::Matrix
                           ? tr("Matrices (%1)").arg(InputFiles::matrixPatterns().join(u' '))
                           : tr("Tables (%1)").arg(tablePatterns())});
    if (role != FileRole::OtherClades) {
        dialog->setFileMode(QFileDialog::ExistingFile);
    }
    connect(dialog, &QFileDialog::filesSelected, this, [this, role](const QStringList& paths) {
        for (const QString& path : paths) {
            files_.open(path, role);
        }
    });
    dialog->open();
}

void FileDialogs::openTreeAndTables() {
    QFileDialog* dialog =
        newOpenDialog(tr("Open Tree and Tables"),
                      {tr("Trees and tables (%1 %2)").arg(treePatterns(), tablePatterns())});
    connect(dialog, &QFileDialog::filesSelected, this, &FileDialogs::chosen);
    dialog->open();
}

void FileDialogs::openProject() {
    QFileDialog* dialog = newOpenDialog(tr("Open Project"), {projectFilter()});
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::filesSelected, this, &FileDialogs::chosen);
    dialog->open();
}

void FileDialogs::openAny() {
    QFileDialog* dialog =
        newOpenDialog(tr("Open"), {tr("Projects, trees and tables (*.%1 %2 %3)")
                                       .arg(projectSuffix, treePatterns(), tablePatterns()),
                                   projectFilter()});
    connect(dialog, &QFileDialog::filesSelected, this, &FileDialogs::chosen);
    dialog->open();
}

void FileDialogs::openLesson(const std::function<void(const QString&)>& use) {
    QFileDialog* dialog = newOpenDialog(tr("Open a Lesson"), {tr("Lessons in Markdown (*.md)")});
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, use);
    dialog->open();
}

QStringList FileDialogs::figureFilters() {
    return {tr("PDF, for print (*.pdf)"), tr("SVG, for editing (*.svg)"), tr("PNG image (*.png)")};
}

void FileDialogs::chooseTarget(const QString& title, const QString& name,
                               const QStringList& filters,
                               const std::function<void(const QString&)>& use, QWidget* over) {
    QFileDialog* dialog = newDialog(title, over);
    const auto useSuffixOf = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section(u'.', -1).chopped(1));
    };
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    useSuffixOf(filters.front());
    dialog->selectFile(name + u'.' + dialog->defaultSuffix());
    connect(dialog, &QFileDialog::filterSelected, dialog, useSuffixOf);
    connect(dialog, &QFileDialog::fileSelected, this, use);
    dialog->open();
}

void FileDialogs::exportFigure(FigureKind kind, QWidget* over) {
    chooseTarget(
        tr("Export Figure"), Exporter::usualName(kind), figureFilters(),
        [this, kind](const QString& path) { exporter_.exportFigure(kind, path); }, over);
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
