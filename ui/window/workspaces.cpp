#include "ui/window/workspaces.h"

#include "ui/panels/bindings.h"
#include "ui/panels/data_panel.h"
#include "ui/panels/lab/experiment_pages.h"
#include "ui/panels/lab/explorer_page.h"
#include "ui/panels/lab/power_page.h"
#include "ui/panels/lab/simulation_form.h"
#include "ui/panels/likelihood_panel.h"
#include "ui/panels/model_panel.h"
#include "ui/panels/on_screen.h"
#include "ui/panels/results_panel.h"
#include "ui/panels/support/link_page.h"
#include "ui/panels/support/support_form.h"
#include "ui/panels/support/support_pages.h"
#include "ui/panels/task_button.h"
#include "ui/widgets/parts.h"
#include "ui/window/offer_menu.h"
#include "ui/window/run_controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

#include <algorithm>

namespace cladewise {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(cladewise::Workspaces)
};

QToolButton* menuButton(const QMenu& menu) {
    QToolButton* button = actionButton(menu.menuAction(), "button");
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

/// For all that the pages offer.
QToolButton* exportButton(const WindowParts& parts, auto*... pages) {
    auto* menu = new OfferMenu(parts.figures, parts.data, parts.dialogs, [=] {
        ExportOffers offers;
        (std::ranges::move(pages->offers(), std::back_inserter(offers)), ...);
        return offers;
    });
    QToolButton* button = menuButton(*menu);
    menu->setParent(button, menu->windowFlags());
    return button;
}

/// A page of the lab, beside the settings of the simulation.
QWidget* withSimulationSettings(Document& document, QWidget* canvas, bool hasLoss) {
    auto* settings = new QVBoxLayout;
    settings->addLayout(simulationForm(document));
    if (hasLoss) {
        settings->addLayout(lossForm(document));
    }
    settings->addStretch();
    auto* page = new QWidget;
    layOutPage(page, settings, canvas);
    return page;
}

} // namespace

Workspace* diversificationWorkspace(const WindowParts& parts, QMenu& exportMenu) {
    auto* workspace = new Workspace(&parts.window);
    auto* dataPanel = new DataPanel(parts.document, parts.files);
    QObject::connect(dataPanel, &DataPanel::fileWanted, &parts.dialogs, &FileDialogs::openData);
    workspace->addPage(u"data", Text::tr("1  Data"),
                       Text::tr("The tree, the trait and unresolved clades"), dataPanel);
    workspace->addPage(u"model", Text::tr("2  Model and Priors"),
                       Text::tr("What is assumed of sampling, the root and each rate"),
                       new ModelPanel(parts.document));
    workspace->addPage(u"posterior", Text::tr("3  Posterior"),
                       Text::tr("The rates, estimated by MCMC"),
                       new ResultsPanel(parts.document, parts.results));
    workspace->addPage(u"likelihood", Text::tr("4  Maximum Likelihood"),
                       Text::tr("The best-fitting rates, and comparison of models"),
                       new LikelihoodPanel(parts.document, parts.results));
    workspace->addControl(
        new RunControls(parts.document, parts.results.runner(), parts.results.checker()), 1);
    workspace->addControl(menuButton(exportMenu));
    return workspace;
}

Workspace* supportWorkspace(const WindowParts& parts) {
    Supporter& supporter = parts.results.supporter();
    auto* workspace = new Workspace(&parts.window);
    auto* trees = new SupportTreesPage(parts.document, supporter);
    auto* clades = new CladesPage(parts.document, supporter);
    auto* link = new LinkPage(parts.document, supporter);
    QObject::connect(clades, &CladesPage::selected, trees, &SupportTreesPage::shade);
    workspace->addPage(u"trees", Text::tr("1  Trees"),
                       Text::tr("The clades that each measure supports, side by side"), trees);
    workspace->addPage(u"clades", Text::tr("2  Clades"),
                       Text::tr("Every clade with its values, and where the measures disagree"),
                       clades);
    workspace->addPage(u"collapse", Text::tr("3  Collapse"),
                       Text::tr("Make the weak parts of your dated tree unresolved"), link);

    auto* form = new SupportForm(parts.document, parts.files, supporter);
    QObject::connect(form, &SupportForm::fileWanted, &parts.dialogs, &FileDialogs::openData);
    QObject::connect(form, &SupportForm::exampleWanted, &parts.project,
                     [&project = parts.project] { project.openExample(Example::Support); });
    workspace->setSidebar(row({form}));

    QLabel* state = textLabel({}, "caution");
    state->setWordWrap(false);
    auto* measure = new TaskButton(supporter.computation(), Text::tr("Measure"),
                                   [&supporter] { supporter.start(); });
    setRole(measure, "primary");
    follow(parts.results, measure, [=, &supporter] {
        const bool isRunning = supporter.computation().isRunning();
        measure->setEnabled(isRunning || supporter.canStart());
        state->setText(!isRunning && supporter.isOutdated()
                           ? Text::tr("The files or settings have changed since these results.")
                           : QString());
    });
    for (QWidget* control : std::initializer_list<QWidget*>{
             nullptr, state, measure, exportButton(parts, trees, clades, link)}) {
        workspace->addControl(control);
    }
    return workspace;
}

Workspace* labWorkspace(const WindowParts& parts) {
    Lab& lab = parts.results.lab();
    auto* workspace = new Workspace(&parts.window);
    auto* growth = new GrowthPage(lab);
    auto* knowledge = new KnowledgePage(lab);
    auto* power = new PowerPage(parts.document, lab, parts.results.runner());
    workspace->addPage(u"grow", Text::tr("1  Grow"), Text::tr("A tree whose true rates you know"),
                       withSimulationSettings(parts.document, growth, false));
    workspace->addPage(u"hide", Text::tr("2  Hide"),
                       Text::tr("The same tree, with species or states missing"),
                       withSimulationSettings(parts.document, knowledge, true));
    workspace->addPage(u"explore", Text::tr("3  Explore the Likelihood"),
                       Text::tr("Move the rates by hand"),
                       new ExplorerPage(parts.document, lab, parts.results.runner()));
    workspace->addPage(u"power", Text::tr("4  Power"),
                       Text::tr("Could data like these detect an effect?"), power);
    workspace->addControl(nullptr);
    workspace->addControl(exportButton(parts, growth, knowledge, power));
    new OnScreen(parts.document, workspace->body(), [&lab] { lab.update(); });
    return workspace;
}

} // namespace cladewise
