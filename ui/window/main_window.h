#pragma once

#include "ui/document/lesson_director.h"
#include "ui/window/preferences.h"
#include "ui/window/workspaces.h"

#include <QMainWindow>

class QHBoxLayout;
class QTabBar;

namespace cladewise {

class Banner;
class ExportMenu;
class LessonPanel;

/// Holds the document and the workspaces, and connects them.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Settings and autosaves go in `userFolder`. Without one, nothing outlasts the window.
    explicit MainWindow(const QString& userFolder = {});
    ~MainWindow() override;

    Document& document() { return document_; }
    InputFiles& files() { return files_; }
    Results& results() { return results_; }
    Runner& runner() { return results_.runner(); }
    Exporter& exporter() { return exporter_; }
    DataExporter& dataExporter() { return dataExporter_; }
    ProjectStore& store() { return store_; }
    ProjectActions& project() { return project_; }
    const LessonDirector& director() const { return director_; }

    /// In whichever workspace has it, by the word that lessons use. False if none has.
    bool showPage(QStringView keyword);

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum Purpose : std::uint8_t { Diversification, Support, Simulation, PurposeCount };

    QWidget* makeWelcome();
    QWidget* makePosteriorStrip();
    Workspace& workspace(int purpose);
    void showLessons(bool shown);
    bool hasAnalysis() const;
    void connectMessages();
    void connectProject();
    bool isBlank() const;
    void refresh();

    // In main_menus.cpp.
    void makeMenus();
    void makeFileMenu();
    void fillRecentMenu(QMenu& menu);
    void makeEditMenu();
    void makeViewMenu();
    void makeAnalysisMenu();
    void makeHelpMenu();
    void makeLanguageMenu(QMenu& parent);
    void makeSwitcher();

    Preferences preferences_;
    Document document_;
    InputFiles files_{document_};
    Results results_{document_};
    ProjectStore store_{document_, results_, preferences_.recoveryFolder()};
    Exporter exporter_{document_, results_};
    DataExporter dataExporter_{document_, results_};
    FileDialogs dialogs_{this, files_, exporter_};
    ProjectActions project_{this, store_, files_, results_.runner().job(), dialogs_};
    LessonDirector director_{document_, files_, results_,
                             std::bind_front(&MainWindow::showPage, this)};
    bool mayClose_ = false; ///< The user has saved the work or given it up.

    Banner* banner_;
    QTabBar* switcher_;       ///< Between the workspaces.
    QStackedWidget* headers_; ///< Theirs.
    QStackedWidget* screens_; ///< Their bodies, after the welcome.
    QHBoxLayout* middle_;
    ExportMenu* exportMenu_;
    std::array<Workspace*, PurposeCount> workspaces_{}; ///< Each is made when first needed.
    QAction* lessonsAction_ = nullptr;
    LessonPanel* lessons_ = nullptr; ///< Likewise.
};

} // namespace cladewise
