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

    void openData(FileRole role);
    /// These three end in chosen().
    void openTreeAndTables();
    void openProject();
    void openAny();

    void openLesson(const std::function<void(const QString&)>& use);

    void exportFigure(FigureKind kind, QWidget* over);
    /// Each filter ends in its suffix, as in "Image (*.png)". The first is the default.
    void chooseTarget(const QString& title, const QString& name, const QStringList& filters,
                      const std::function<void(const QString&)>& use, QWidget* over = nullptr);
    void chooseFolder(const QString& title, const std::function<void(const QString&)>& use);

    /// Makes the folder of `path` the one to start in.
    void startBeside(const QString& path);
    static QString projectFilter();
    static QStringList figureFilters();

signals:
    void chosen(const QStringList& paths);

private:
    QFileDialog* newDialog(const QString& title, QWidget* over = nullptr);
    QFileDialog* newOpenDialog(const QString& title, const QStringList& filters);

    QWidget* window_;
    InputFiles& files_;
    Exporter& exporter_;
    QString folder_;
};

} // namespace cladewise
