#pragma once

#include "ui/document/exporter.h"
#include "ui/document/input_files.h"

class QFileDialog;

namespace cladewise {

/// Asks which files to open and where to export, starting in the folder used last.
class FileDialogs : public QObject {
    Q_OBJECT

public:
    FileDialogs(QWidget* window, InputFiles& files, Exporter& exporter);

    /// Without a role, several files can be chosen.
    void open(std::optional<FileRole> role = std::nullopt);
    void exportFigure(FigureKind kind);
    void exportTable(TableKind kind);
    void chooseFolder(const QString& title, const std::function<void(const QString&)>& use);

private:
    QFileDialog* newDialog(const QString& title);
    /// Each filter ends in its suffix, as in "Image (*.png)". The first is the default.
    QFileDialog* newSaveDialog(const QString& title, const QString& name,
                               const QStringList& filters);

    QWidget* window_;
    InputFiles& files_;
    Exporter& exporter_;
    QString folder_;
};

} // namespace cladewise
