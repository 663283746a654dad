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
    void exportDraws();

private:
    QFileDialog* newDialog(const QString& title);

    QWidget* window_;
    InputFiles& files_;
    Exporter& exporter_;
    QString folder_;
};

} // namespace cladewise
