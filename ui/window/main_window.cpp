#include "ui/window/main_window.h"

#include "core/formats/project_envelope.h"
#include "ui/panels/bindings.h"
#include "ui/panels/lesson_panel.h"
#include "ui/panels/posterior_view.h"
#include "ui/panels/results_panel.h"
#include "ui/panels/welcome_panel.h"
#include "ui/widgets/banner.h"
#include "ui/window/appearance.h"
#include "ui/window/export_menu.h"
#include "ui/window/recovery_banner.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QDialog>
#include <QDir>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

#include <algorithm>

namespace cladewise {
namespace {

QWidget* stacked(std::initializer_list<QWidget*> parts) {
    auto* widget = new QWidget;
    auto* layout = new QVBoxLayout(widget);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* part : parts) {
        layout->addWidget(part);
    }
    return widget;
}

} // namespace

MainWindow::MainWindow(const QString& userFolder)
    : preferences_(userFolder), banner_(new Banner), switcher_(new QTabBar),
      headers_(new QStackedWidget), screens_(new QStackedWidget), middle_(row({screens_})),
      exportMenu_(new ExportMenu(document_, results_, exporter_, dataExporter_, dialogs_, this)) {
    if (preferences_.theme()) {
        applyTheme(preferences_.theme());
    }
    screens_->addWidget(makeWelcome());
    workspace(Diversification);
    headers_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* middle = new QWidget;
    middle_->setSpacing(0);
    middle->setLayout(middle_);
    middle->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    // Messages come in below, so that they move no control from under the mouse.
    auto* recovery = new RecoveryBanner(store_, project_);
    setCentralWidget(stacked({recovery, headers_, middle, makePosteriorStrip(), banner_}));

    makeMenus();
    connectMessages();
    connectProject();
    connect(&runner(), &Runner::startedAsAsked, this, [this] {
        switcher_->setCurrentIndex(Diversification);
        workspace(Diversification).showPage(u"posterior");
    });
    connect(&files_, &InputFiles::opened, this, [this](bool isForSupport) {
        isForSupport ? switcher_->setCurrentIndex(Support) : void(showPage(u"data"));
    });
    connect(switcher_, &QTabBar::currentChanged, this, &MainWindow::refresh);
    setAcceptDrops(true);
    resize(QSize(1360, 840).boundedTo(screen()->availableSize() - QSize(0, 30)));
    preferences_.restoreLayout(*this);
    (recovery->isHidden() ? screens_->currentWidget() : recovery)->setFocus();
    refresh();
}

MainWindow::~MainWindow() {
    // Panels and dialogs refer to members, which would otherwise be destroyed before them.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

QWidget* MainWindow::makeWelcome() {
    auto* welcome = new WelcomePanel;
    connect(welcome, &WelcomePanel::filesWanted, &dialogs_, &FileDialogs::openTreeAndTables);
    connect(welcome, &WelcomePanel::projectWanted, &dialogs_, &FileDialogs::openProject);
    connect(welcome, &WelcomePanel::exampleWanted, &project_, &ProjectActions::openExample);
    connect(welcome, &WelcomePanel::recentWanted, this,
            [this](const QString& path) { project_.open({path}); });
    connect(welcome, &WelcomePanel::lessonsWanted, this,
            [this] { lessonsAction_->setChecked(true); });
    connect(welcome, &WelcomePanel::labWanted, this, [this] { showPage(u"grow"); });
    follow(preferences_, welcome,
           [=, this] { welcome->setRecentProjects(preferences_.recentProjects()); });
    return welcome;
}

/// While edits are followed, it keeps the posterior in view on the pages that make them.
QWidget* MainWindow::makePosteriorStrip() {
    auto* strip = new PosteriorView(document_, results_, PosteriorView::Shape::Strip);
    const QTabBar* steps = &workspace(Diversification).tabs();
    const auto showStrip = [=, this] {
        constexpr int pagesOfEdits = 2;
        const bool isEditing =
            switcher_->currentIndex() == Support ||
            (switcher_->currentIndex() == Diversification && steps->currentIndex() < pagesOfEdits);
        strip->setHidden(!document_.project().followsEdits || !isEditing || runner().isOutdated() ||
                         !runner().source());
    };
    follow(results_, strip, showStrip);
    connect(steps, &QTabBar::currentChanged, strip, showStrip);
    connect(switcher_, &QTabBar::currentChanged, strip, showStrip);
    return strip;
}

Workspace& MainWindow::workspace(int purpose) {
    Workspace*& made = workspaces_.at(static_cast<std::size_t>(purpose));
    if (made == nullptr) {
        const WindowParts parts{*this,     document_,     files_,   results_,
                                exporter_, dataExporter_, dialogs_, project_};
        made = purpose == Diversification ? diversificationWorkspace(parts, *exportMenu_)
               : purpose == Support       ? supportWorkspace(parts)
                                          : labWorkspace(parts);
        headers_->addWidget(made->header());
        screens_->addWidget(made->body());
    }
    return *made;
}

bool MainWindow::showPage(QStringView keyword) {
    if (findChild<ResultsPanel*>()->showView(keyword)) {
        keyword = u"posterior";
    }
    for (int purpose = 0; purpose < PurposeCount; ++purpose) {
        if (workspace(purpose).showPage(keyword)) {
            switcher_->setCurrentIndex(purpose);
            return true;
        }
    }
    return false;
}

void MainWindow::showLessons(bool shown) {
    if (lessons_ == nullptr) {
        lessons_ = new LessonPanel(director_);
        middle_->addWidget(lessons_);
        connect(lessons_, &LessonPanel::beginWanted, this, [this](const Lesson& lesson) {
            project_.whenWorkMayGo(
                [=, this] { store_.clear([=, this] { lessons_->begin(lesson); }); });
        });
        connect(lessons_, &LessonPanel::fileWanted, this,
                [this] { dialogs_.openLesson(std::bind_front(&LessonPanel::open, lessons_)); });
        connect(lessons_, &LessonPanel::closeWanted, lessonsAction_, &QAction::toggle);
        connect(lessons_, &LessonPanel::failed, &director_, &LessonDirector::failed);
        // Its later steps must not change a project that is not the lesson's.
        connect(&store_, &ProjectStore::opened, lessons_, &LessonPanel::end);
    }
    lessons_->setVisible(shown);
}

void MainWindow::connectMessages() {
    QToolButton* dismiss = iconButton(QStringLiteral("close"), tr("Dismiss"));
    banner_->addControl(dismiss);
    connect(dismiss, &QToolButton::clicked, banner_, &Banner::clear);
    connect(&runner(), &Runner::startedAsAsked, banner_, &Banner::clear);

    const auto showError = [this](const QString& message) {
        banner_->showMessage(Tone::Error, message);
    };
    connect(&document_, &Document::failed, this, showError);
    connect(&files_, &InputFiles::failed, this, showError);
    connect(&results_, &Results::failed, this, [=, this](const QString& message) {
        showError(message);
        const auto withdraw = [=, this] { // The next change may be its remedy.
            if (banner_->message() == message) {
                banner_->clear();
            }
        };
        connect(&document_, &Document::changed, banner_, withdraw, Qt::SingleShotConnection);
    });
    connect(&exporter_, &Exporter::failed, this, showError);
    connect(&dataExporter_, &DataExporter::failed, this, showError);
    connect(&store_, &ProjectStore::failed, this, showError);
    connect(&project_, &ProjectActions::failed, this, showError);
    connect(&director_, &LessonDirector::failed, this, showError);

    // Not when a file has been read: a good one would wipe the message of a bad one before it.
    connect(&files_, &InputFiles::opening, banner_, &Banner::clear);
    connect(&files_, &InputFiles::editsSetAside, this, [this](int count) {
        banner_->showMessage(Tone::Warning, tr("Your %n edit(s) of the previous tree went with it. "
                                               "Edit ▸ Undo brings it all back.",
                                               nullptr, count));
    });
    const auto showExport = [this](const QString& path, const QString& caveat) {
        const QString message = tr("Exported to %1").arg(QDir::toNativeSeparators(path));
        caveat.isEmpty() ? banner_->showBriefly(message)
                         : banner_->showMessage(Tone::Warning, tr("%1. %2").arg(message, caveat));
    };
    connect(&exporter_, &Exporter::takingLong, banner_,
            [this](const QString& message) { banner_->showMessage(Tone::Neutral, message); });
    connect(&dataExporter_, &DataExporter::written, this, showExport);
    connect(&exporter_, &Exporter::written, this,
            [=](const QString& path) { showExport(path, {}); });
}

void MainWindow::connectProject() {
    const auto rememberFile = [this] {
        if (!store_.path().isEmpty()) {
            preferences_.addRecentProject(store_.path());
            dialogs_.startBeside(store_.path());
        }
    };
    connect(exportMenu_, &ExportMenu::reportWanted, this,
            [this](const QString& path) { exporter_.exportReport(path, store_.path()); });
    connect(&dialogs_, &FileDialogs::chosen, &project_, &ProjectActions::open);
    connect(&store_, &ProjectStore::changed, this, &MainWindow::refresh);
    connect(&store_, &ProjectStore::takingLong, banner_,
            [this](const QString& message) { banner_->showMessage(Tone::Neutral, message); });
    connect(&store_, &ProjectStore::opened, this, [=, this] {
        rememberFile();
        banner_->clear();
        const Project& project = document_.project();
        showPage(runner().lastFinished()                                           ? u"posterior"
                 : project.support.request.matrix || project.support.request.trees ? u"trees"
                 : !hasAnalysis() && project.lab != LabSettings()                  ? u"grow"
                                                                                   : u"data");
    });
    connect(&store_, &ProjectStore::saved, this, [=, this] {
        rememberFile();
        banner_->showBriefly(tr("Saved %1").arg(QDir::toNativeSeparators(store_.path())));
    });
}

bool MainWindow::hasAnalysis() const {
    return document_.study() != Study() || results_.runner().source();
}

bool MainWindow::isBlank() const {
    return !hasAnalysis() && store_.path().isEmpty() && !store_.isModified();
}

void MainWindow::refresh() {
    const Workspace& shown = workspace(switcher_->currentIndex());
    const bool welcomes =
        switcher_->currentIndex() == Diversification && !hasAnalysis() && store_.path().isEmpty();
    headers_->setCurrentWidget(shown.header());
    headers_->setHidden(welcomes);
    screens_->setCurrentWidget(welcomes ? screens_->widget(0) : shown.body());
    setWindowTitle(isBlank() ? QString() : store_.name() + QStringLiteral("[*]"));
    setWindowModified(!isBlank() && store_.isModified());
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ThemeChange && !preferences_.theme()) {
        QMetaObject::invokeMethod(this, [] { applyTheme(std::nullopt); }, Qt::QueuedConnection);
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    finishTyping();
    event->setAccepted(mayClose_ || !project_.hasWorkAtStake());
    if (event->isAccepted()) {
        preferences_.saveLayout(*this);
        store_.abandon();
        runner().job().stop();
        results_.checker().cancel();
        director_.abandon();
    } else {
        project_.whenWorkMayGo([this] {
            mayClose_ = true;
            QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
        });
    }
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    // Whoever pastes into a table means its cells, not to replace a file.
    if (event->matches(QKeySequence::Paste) &&
        qobject_cast<QAbstractItemView*>(focusWidget()) == nullptr) {
        files_.paste();
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (!urls.isEmpty() && std::ranges::all_of(urls, &QUrl::isLocalFile)) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    QStringList paths;
    std::ranges::transform(event->mimeData()->urls(), std::back_inserter(paths),
                           &QUrl::toLocalFile);
    if (switcher_->currentIndex() == Support && paths.size() == 1 &&
        !looksLikeProject(paths.front())) {
        files_.openForSupport(paths.front());
    } else {
        project_.open(paths);
    }
}

} // namespace cladewise
