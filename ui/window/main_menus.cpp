#include "ui/panels/bindings.h"
#include "ui/panels/tree_panel.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/parts.h"
#include "ui/window/appearance.h"
#include "ui/window/command_dialog.h"
#include "ui/window/export_menu.h"
#include "ui/window/help_dialogs.h"
#include "ui/window/language.h"
#include "ui/window/main_window.h"
#include "ui/window/manual.h"
#include "ui/window/run_controls.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QDir>
#include <QKeyEvent>
#include <QMenuBar>
#include <QTabBar>
#include <QToolButton>

namespace cladewise {

void MainWindow::makeMenus() {
    makeSwitcher();
    makeFileMenu();
    makeEditMenu();
    makeViewMenu();
    makeAnalysisMenu();
    makeHelpMenu();
}

/// In the corner of the menu bar, where it takes no room from the work.
void MainWindow::makeSwitcher() {
    switcher_->setAccessibleName(tr("Workspace"));
    switcher_->setDrawBase(false);
    switcher_->setUsesScrollButtons(false);
    switcher_->setFocusPolicy(Qt::TabFocus);
    switcher_->setTabToolTip(switcher_->addTab(tr("Diversification")),
                             tr("Does a trait change speciation and extinction?"));
    switcher_->setTabToolTip(switcher_->addTab(tr("Clade Support")),
                             tr("Which clades of the tree can be trusted?"));
    switcher_->setTabToolTip(switcher_->addTab(tr("Simulation Lab")),
                             tr("What can be learnt from trees whose truth is known?"));
    lessonsAction_ = new QAction(tr("&Lessons"), this);
    lessonsAction_->setCheckable(true);
    connect(lessonsAction_, &QAction::toggled, this, &MainWindow::showLessons);

    auto* corner = new QWidget;
    setRole(corner, "switcher");
    corner->setLayout(row({switcher_, actionButton(lessonsAction_)}));
    corner->layout()->setContentsMargins(0, 0, 10, 0);
    menuBar()->setCornerWidget(corner);
}

void MainWindow::makeHelpMenu() {
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&Manual"), QKeySequence::HelpContents, this, [this] { showManual(*this); });
    help->addAction(lessonsAction_);
    help->addAction(tr("&Keyboard Shortcuts"), tr("Ctrl+/"), this,
                    [this] { showShortcuts(*this); });
    help->addAction(tr("&About Cladewise"), this, [this] { showAbout(*this); });
}

void MainWindow::makeLanguageMenu(QMenu& parent) {
    QMenu* menu = parent.addMenu(tr("Lan&guage"));
    auto* group = new QActionGroup(menu);
    const auto add = [&](const QString& text, std::optional<QLocale::Language> language) {
        QAction* action = group->addAction(menu->addAction(text, this, [=, this] {
            preferences_.setLanguage(language);
            banner_->showMessage(Tone::Neutral,
                                 tr("The language will change when you next start Cladewise."));
        }));
        action->setCheckable(true);
        action->setChecked(language == preferences_.language());
    };
    add(tr("As the &System"), std::nullopt);
    for (const QLocale::Language language : availableLanguages()) {
        add(language == QLocale::English ? nameOf(language)
                                         : tr("%1 (machine-translated)").arg(nameOf(language)),
            language);
    }
}

void MainWindow::makeFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    menu->addAction(tr("&New Project"), QKeySequence::New, &project_, &ProjectActions::startAfresh);
    menu->addAction(tr("&Open…"), QKeySequence::Open, &dialogs_, &FileDialogs::openAny);
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    connect(menu, &QMenu::aboutToShow, this, [=, this] { fillRecentMenu(*recent); });
    QMenu* exampleMenu = menu->addMenu(tr("E&xamples"));
    for (const Example example : examples) {
        exampleMenu->addAction(describe(example).action, this,
                               [=, this] { project_.openExample(example); });
    }
    menu->addSeparator();
    const std::array needingWork{
        menu->addAction(tr("&Save"), QKeySequence::Save, this, [this] { project_.save(); }),
        menu->addAction(tr("Save &As…"), tr("Ctrl+Shift+S"), this, [this] { project_.saveAs(); })};
    menu->addMenu(exportMenu_);
    menu->addSeparator();
    QAction* close = menu->addAction(tr("&Close Project"), tr("Ctrl+W"), &project_,
                                     &ProjectActions::startAfresh);
    menu->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);
    follow(store_, this, [=, this] {
        for (QAction* action : {needingWork[0], needingWork[1], close}) {
            action->setEnabled(!isBlank());
        }
    });
}

void MainWindow::fillRecentMenu(QMenu& menu) {
    menu.clear();
    const QStringList paths = preferences_.recentProjects();
    for (int number = 1; const QString& path : paths) {
        menu.addAction(
            tr("&%1  %2").arg(number++).arg(plainMenuText(QDir::toNativeSeparators(path))), this,
            [=, this] { project_.open({path}); });
    }
    menu.addSeparator();
    menu.addAction(tr("&Clear List"), &preferences_, &Preferences::clearRecentProjects);
    menu.setEnabled(!paths.isEmpty());
}

void MainWindow::makeEditMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = document_.history().createUndoAction(menu, tr("&Undo"));
    QAction* redo = document_.history().createRedoAction(menu, tr("&Redo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    undo->setIconText(tr("Undo")); // For the list of shortcuts, without the step's name.
    redo->setIconText(tr("Redo"));
    menu->addActions({undo, redo});
    menu->addSeparator();

    // Each control gives these keys its own meaning, so the menu only types them.
    const auto addKeys = [&](const QString& text, QKeySequence::StandardKey keys) {
        const QKeyCombination key = QKeySequence(keys)[0];
        QAction* action = menu->addAction(text, keys, this, [this, key] {
            QKeyEvent press(QEvent::KeyPress, key.key(), key.keyboardModifiers());
            QCoreApplication::sendEvent(focusWidget() != nullptr ? focusWidget() : this, &press);
        });
        action->setShortcutContext(Qt::WidgetShortcut);
    };
    addKeys(tr("Cu&t"), QKeySequence::Cut);
    addKeys(tr("&Copy"), QKeySequence::Copy);
    addKeys(tr("&Paste"), QKeySequence::Paste);
    addKeys(tr("Select &All"), QKeySequence::SelectAll);
}

void MainWindow::makeViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    for (int purpose = 0; purpose < PurposeCount; ++purpose) {
        menu->addAction(switcher_->tabText(purpose), tr("Ctrl+Alt+%1").arg(purpose + 1), this,
                        [this, purpose] { switcher_->setCurrentIndex(purpose); });
    }
    menu->addSeparator();
    for (int step = 0; step < workspace(Diversification).tabs().count(); ++step) {
        const auto steps = [this]() -> QTabBar& {
            return workspace(switcher_->currentIndex()).tabs();
        };
        QAction* action = menu->addAction(QString(), tr("Ctrl+%1").arg(step + 1), this,
                                          [=] { steps().setCurrentIndex(step); });
        const auto update = [=, this] {
            action->setText(u'&' + steps().tabText(step));
            action->setVisible(step < steps().count());
            action->setEnabled(switcher_->currentIndex() != Diversification || !isBlank());
        };
        follow(store_, this, update);
        connect(switcher_, &QTabBar::currentChanged, this, update);
    }
    menu->addSeparator();
    for (QAction* action : findChild<TreePanel*>()->actions()) {
        menu->addAction(action);
        connect(action, &QAction::triggered, this, [this] { showPage(u"data"); });
    }
    menu->addSeparator();

    QMenu* themes = menu->addMenu(tr("T&heme"));
    auto* group = new QActionGroup(themes);
    const auto addTheme = [&](const QString& text, std::optional<Theme> theme) {
        QAction* action = group->addAction(themes->addAction(text, this, [=, this] {
            preferences_.setTheme(theme);
            applyTheme(theme);
        }));
        action->setCheckable(true);
        action->setChecked(theme == preferences_.theme());
    };
    addTheme(tr("As the &System"), std::nullopt);
    addTheme(tr("&Light"), Theme::Light);
    addTheme(tr("&Dark"), Theme::Dark);
    makeLanguageMenu(*menu);
    menu->addAction(tr("Full Scr&een"), tr("F11"), this,
                    [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
}

void MainWindow::makeAnalysisMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Analysis"));
    const QList<QAction*> controls = findChild<RunControls*>()->actions();
    menu->addActions(controls);
    menu->addSeparator();
    const auto addRun = [&](const QString& text, const QString& title, auto start) {
        QAction* action = menu->addAction(text, this, [=, this] {
            dialogs_.chooseFolder(title, std::bind_front(start, &runner()));
        });
        action->setEnabled(controls.front()->isEnabled());
        connect(controls.front(), &QAction::enabledChanged, action, &QAction::setEnabled);
    };
    addRun(tr("Run with &Checkpoints…"), tr("Choose a Folder for Logs and Checkpoints"),
           &Runner::startRecording);
    addRun(tr("Resume &from Checkpoint…"), tr("Choose the Folder of the Run"), &Runner::resume);
    menu->addSeparator();

    QAction* command = menu->addAction(tr("Command &Line…"), tr("Ctrl+Shift+C"), this, [this] {
        finishTyping();
        auto* dialog = new CommandDialog(document_, store_, this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &CommandDialog::saveWanted, this, [this] { project_.save(); });
        dialog->open();
    });
    follow(document_, this, [=, this] { command->setEnabled(document_.obstacle().isEmpty()); });
}

} // namespace cladewise
