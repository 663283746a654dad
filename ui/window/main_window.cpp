#include "ui/window/main_window.h"

#include "ui/document/node_edits.h"
#include "ui/panels/bindings.h"
#include "ui/panels/data_panel.h"
#include "ui/panels/likelihood_panel.h"
#include "ui/panels/model_panel.h"
#include "ui/panels/posterior_view.h"
#include "ui/panels/results_panel.h"
#include "ui/panels/tree_panel.h"
#include "ui/panels/welcome_panel.h"
#include "ui/widgets/banner.h"
#include "ui/window/run_controls.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDir>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace cladewise {
namespace {

enum Step : std::uint8_t { DataStep, ModelStep, ResultsStep };

QWidget* stacked(QWidget* top, QWidget* bottom) {
    auto* widget = new QWidget;
    auto* layout = new QVBoxLayout(widget);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(top);
    layout->addWidget(bottom);
    return widget;
}

} // namespace

MainWindow::MainWindow()
    : banner_(new Banner), screens_(new QStackedWidget), steps_(new QTabBar),
      exportMenu_(new QMenu(tr("&Export"), this)) {
    auto* welcome = new WelcomePanel;
    connect(welcome, &WelcomePanel::filesWanted, this, [this] { dialogs_.open(); });
    connect(welcome, &WelcomePanel::exampleWanted, &files_, &InputFiles::openExample);
    screens_->addWidget(welcome);
    screens_->addWidget(makeWorkspace());
    // Messages come in below, so that they move no control from under the mouse.
    screens_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setCentralWidget(stacked(screens_, banner_));

    makeExportMenu();
    makeMenus();
    connectMessages();
    connect(&document_, &Document::changed, this, &MainWindow::refresh);
    connect(&runner(), &Runner::startedAsAsked, this,
            [this] { steps_->setCurrentIndex(ResultsStep); });
    connect(&files_, &InputFiles::opened, this, [this] { steps_->setCurrentIndex(DataStep); });
    setAcceptDrops(true);
    resize(QSize(1360, 840).boundedTo(screen()->availableSize() - QSize(0, 30)));
    refresh();
}

MainWindow::~MainWindow() {
    // The panels refer to members, which would otherwise be destroyed before them.
    delete takeCentralWidget();
}

QWidget* MainWindow::makeWorkspace() {
    auto* pages = new QStackedWidget;
    pages->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored); // Makes way for the strip.
    pages->setMinimumHeight(380);
    const auto addStep = [&](const QString& name, QWidget* page) {
        steps_->addTab(name);
        pages->addWidget(page);
    };
    auto* dataPanel = new DataPanel(document_, files_);
    connect(dataPanel, &DataPanel::fileWanted, &dialogs_, &FileDialogs::open);
    addStep(tr("1  Data"), dataPanel);
    addStep(tr("2  Model and Priors"), new ModelPanel(document_));
    addStep(tr("3  Posterior"), new ResultsPanel(document_, results_));
    addStep(tr("4  Maximum Likelihood"), new LikelihoodPanel(document_, results_));
    steps_->setDrawBase(false);
    steps_->setUsesScrollButtons(false);
    steps_->setFocusPolicy(Qt::TabFocus);
    connect(steps_, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);

    exportMenu_->setIcon(themeIcon(QStringLiteral("export")));
    exportMenu_->menuAction()->setIconVisibleInMenu(false);
    QToolButton* exportButton = actionButton(exportMenu_->menuAction(), "button");
    exportButton->setPopupMode(QToolButton::InstantPopup);

    QHBoxLayout* layout = row({steps_, new RunControls(document_, runner()), exportButton});
    layout->setContentsMargins(4, 0, 12, 0);
    layout->setSpacing(16);
    layout->setStretch(1, 1);
    auto* header = new QWidget;
    setRole(header, "header");
    header->setLayout(layout);
    header->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    auto* strip = new PosteriorView(results_, PosteriorView::Shape::Strip);
    const auto showStrip = [=, this] {
        strip->setHidden(!document_.project().followsEdits ||
                         steps_->currentIndex() >= ResultsStep || runner().isOutdated() ||
                         !runner().source());
    };
    QWidget* workspace = stacked(header, stacked(pages, strip));
    follow(results_, strip, showStrip);
    connect(steps_, &QTabBar::currentChanged, strip, showStrip);
    return workspace;
}

void MainWindow::makeExportMenu() {
    const auto enableFor = [this](QAction* action, auto kind) {
        follow(results_, this, [=, this] { action->setEnabled(exporter_.canExport(kind)); });
    };
    const auto addFigure = [&](FigureKind kind, const QString& text, const QKeySequence& keys) {
        enableFor(
            exportMenu_->addAction(text, keys, this, [=, this] { dialogs_.exportFigure(kind); }),
            kind);
    };
    const auto addTable = [&](TableKind kind, const QString& text) {
        enableFor(exportMenu_->addAction(text, this, [=, this] { dialogs_.exportTable(kind); }),
                  kind);
    };
    addFigure(FigureKind::Posteriors, tr("&Posteriors…"), tr("Ctrl+E"));
    addFigure(FigureKind::Traces, tr("T&races…"), {});
    addFigure(FigureKind::Surface, tr("&Likelihood Surface…"), {});
    addFigure(FigureKind::Tree, tr("&Tree…"), tr("Ctrl+Shift+E"));
    exportMenu_->addSeparator();
    addTable(TableKind::Posterior, tr("Table of the P&osterior…"));
    addTable(TableKind::DataSets, tr("Table of Each Data &Set…"));
    addTable(TableKind::ModelShares, tr("Table of Model Pro&babilities…"));
    addTable(TableKind::Estimates, tr("Table of &Estimates…"));
    addTable(TableKind::Models, tr("Table of Eight &Models…"));
    exportMenu_->addSeparator();
    enableFor(exportMenu_->addAction(tr("&Draws as Tracer Logs…"), this,
                                     [this] {
                                         dialogs_.chooseFolder(
                                             tr("Choose a Folder for the Tracer Logs"),
                                             std::bind_front(&Exporter::exportDraws, &exporter_));
                                     }),
              FigureKind::Traces);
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
}

void MainWindow::makeMenus() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&Open Tree and Tables…"), QKeySequence::Open, this,
                    [this] { dialogs_.open(); });
    file->addAction(tr("Open the &Lizard Example"), &files_, &InputFiles::openExample);
    file->addSeparator();
    file->addMenu(exportMenu_);
    file->addSeparator();
    file->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = document_.history().createUndoAction(edit, tr("&Undo"));
    QAction* redo = document_.history().createRedoAction(edit, tr("&Redo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    edit->addActions({undo, redo});

    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (int step = 0; step < steps_->count(); ++step) {
        view->addAction(u'&' + steps_->tabText(step), tr("Ctrl+%1").arg(step + 1), this,
                        [this, step] { steps_->setCurrentIndex(step); });
    }
    view->addSeparator();
    view->addActions(findChild<TreePanel*>()->actions());

    makeAnalysisMenu();
    menuBar()
        ->addMenu(tr("&Help"))
        ->addAction(tr("&About Cladewise"), this, &MainWindow::showAbout);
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

    // Not when a file has been read: a good one would wipe the message of a bad one before it.
    connect(&files_, &InputFiles::opening, banner_, &Banner::clear);
    connect(&files_, &InputFiles::editsSetAside, this, [this](int count) {
        banner_->showMessage(Tone::Warning, tr("Your %n edit(s) of the previous tree went with it. "
                                               "Edit ▸ Undo brings it all back.",
                                               nullptr, count));
    });
    connect(&exporter_, &Exporter::written, this, [this](const QString& path) {
        banner_->showBriefly(tr("Exported to %1").arg(QDir::toNativeSeparators(path)));
    });
}

void MainWindow::refresh() {
    const bool isBlank = document_.study() == Study() && !runner().source();
    screens_->setCurrentIndex(isBlank ? 0 : 1);
    setWindowTitle(QFileInfo(files_.path(FileRole::Tree)).fileName());
}

void MainWindow::showAbout() {
    QMessageBox::about(
        this, tr("About Cladewise"),
        tr("<h3>Cladewise %1</h3><p>Trait-dependent speciation and extinction (BiSSE) on "
           "incomplete trees.</p><p>The methods are those of FitzJohn, Maddison and Otto (2009), "
           "<i>Estimating trait-dependent speciation and extinction rates from incompletely "
           "resolved phylogenies</i>.</p><p>The example: %2</p><p>Free software under the GNU "
           "General Public License, version 3. Built with Qt.</p>")
            .arg(QStringLiteral(CLADEWISE_VERSION), InputFiles::exampleDescription()));
}

bool MainWindow::mayDiscardWork() {
    QStringList losses;
    if (const auto edits = static_cast<int>(manualEditCount(document_.study())); edits > 0) {
        losses << tr("Closing discards your %n edit(s) of the tree.", nullptr, edits);
    }
    if (const auto runs = static_cast<int>(results_.keptRuns().count()); runs > 0) {
        losses << tr("Closing discards your %n kept run(s).", nullptr, runs);
    }
    return losses.isEmpty() || QMessageBox::warning(this, tr("Discard Work"), losses.join(u'\n'),
                                                    QMessageBox::Discard | QMessageBox::Cancel,
                                                    QMessageBox::Cancel) == QMessageBox::Discard;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(mayDiscardWork());
    if (event->isAccepted()) {
        runner().job().stop();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (!urls.isEmpty() && std::ranges::all_of(urls, &QUrl::isLocalFile)) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    for (const QUrl& url : event->mimeData()->urls()) {
        files_.open(url.toLocalFile());
    }
}

} // namespace cladewise
