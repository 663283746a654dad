#pragma once

#include "ui/document/exporter.h"
#include "ui/document/input_files.h"
#include "ui/document/results.h"
#include "ui/window/file_dialogs.h"

#include <QMainWindow>

class QStackedWidget;
class QTabBar;

namespace cladewise {

class Banner;

/// Holds the document and the panels for the steps of the work, and connects them.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Document& document() { return document_; }
    InputFiles& files() { return files_; }
    Results& results() { return results_; }
    Runner& runner() { return results_.runner(); }
    Exporter& exporter() { return exporter_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeWorkspace();
    void makeExportMenu();
    void makeAnalysisMenu();
    void makeMenus();
    void connectMessages();
    void refresh();
    void showAbout();
    bool mayDiscardWork();

    Document document_;
    InputFiles files_{document_};
    Results results_{document_};
    Exporter exporter_{document_, results_};
    FileDialogs dialogs_{this, files_, exporter_};

    Banner* banner_;
    QStackedWidget* screens_;
    QTabBar* steps_;
    QMenu* exportMenu_;
};

} // namespace cladewise
