#include "ui/panels/results_panel.h"

#include "core/analysis/finding.h"
#include "ui/panels/ancestors_view.h"
#include "ui/panels/bindings.h"
#include "ui/panels/checks_view.h"
#include "ui/panels/follow_up_views.h"
#include "ui/panels/joint_view.h"
#include "ui/panels/kept_run_list.h"
#include "ui/panels/posterior_choices.h"
#include "ui/panels/posterior_view.h"
#include "ui/panels/run_settings.h"
#include "ui/panels/trace_view.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/wrapping_bar.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>

namespace cladewise {

ResultsPanel::ResultsPanel(Document& document, Results& results)
    : results_(results), runner_(results.runner()), settings_(new QVBoxLayout), basis_(textLabel()),
      model_(hintLabel()), warning_(new Banner), sentence_(textLabel({}, "strong")),
      placeholder_(hintLabel()), plots_(new QStackedWidget) {
    settings_->addSpacing(6);
    settings_->addWidget(new RunSettings(document));
    addComparison(document);
    addTable(TableKind::ModelShares, tr("Model probabilities"));
    addTable(TableKind::Posterior, tr("Posterior"));
    settings_->addWidget(basis_);
    settings_->addWidget(model_);
    addTable(TableKind::Spread, tr("Spread between data sets"));
    settings_->addStretch();

    placeholder_->setAlignment(Qt::AlignCenter);
    plots_->addWidget(placeholder_);
    plots_->addWidget(makeViews(document));
    auto* canvas = new QWidget;
    auto* layout = new QVBoxLayout(canvas);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(warning_);
    layout->addWidget(plots_, 1);
    layOutPage(this, settings_, canvas);

    connect(&results, &Results::changed, this, &ResultsPanel::refresh);
    refresh();
}

/// The ways to look at a run, each with its own controls beside the tabs.
QWidget* ResultsPanel::makeViews(Document& document) {
    auto* tabs = views_ = new QTabBar;
    auto* views = new QStackedWidget;
    auto* controls = new QStackedWidget;
    const auto add = [&](const QString& name, const QString& tip, QWidget* view, QWidget* own) {
        tabs->setTabToolTip(tabs->addTab(name), tip);
        views->addWidget(view);
        auto* holder = new QWidget;
        holder->setLayout(row({nullptr, own}));
        controls->addWidget(holder);
    };
    QComboBox* shape = shapeChoice(document);
    QComboBox* interval = intervalChoice(document);
    shape->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    interval->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* choices = new QWidget;
    choices->setLayout(row({shape, interval}));
    add(tr("Densities"), tr("How probable each rate is, in both states"),
        new PosteriorView(document, results_, PosteriorView::Shape::Page), choices);
    auto* traces = new TraceView(results_);
    add(tr("Traces"), tr("Each chain's draws in order, to see whether they agree"), traces,
        traces->controls());
    auto* joint = new JointView(document, results_);
    add(tr("Joint"), tr("How two rates vary together"), joint, joint->controls());
    auto* checks = new ChecksView(results_);
    add(tr("Checks"), tr("Whether the effect survives neutral traits and CID-2"), checks,
        checks->controls());
    const RunView sensitivity = sensitivityView(results_);
    add(tr("Sensitivity"), tr("How the conclusion moves with a setting"), sensitivity.view,
        sensitivity.controls);
    const RunView adequacy = adequacyView(results_);
    add(tr("Adequacy"), tr("Whether the model gives trees like yours"), adequacy.view,
        adequacy.controls);
    auto* ancestors = new AncestorsView(document, results_);
    add(tr("Ancestors"), tr("The probable states of ancestors, on the tree"), ancestors,
        ancestors->controls());

    tabs->setAccessibleName(tr("View of the posterior"));
    tabs->setDrawBase(false);
    tabs->setUsesScrollButtons(false);
    tabs->setFocusPolicy(Qt::TabFocus);
    tabs->setStyleSheet(QStringLiteral("QTabBar::tab { padding: 8px 10px 6px; }"));
    connect(tabs, &QTabBar::currentChanged, views, &QStackedWidget::setCurrentIndex);
    connect(tabs, &QTabBar::currentChanged, controls, &QStackedWidget::setCurrentIndex);

    auto* widget = new QWidget;
    auto* layout = new QVBoxLayout(widget);
    QHBoxLayout* bar = row({new WrappingBar(tabs, controls)});
    bar->setContentsMargins(4, 2, 12, 0);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    // The verdict's arrival must not move the tabs or, as a rule, the plots.
    constexpr int sentenceLines = 3;
    sentence_->setContentsMargins(16, 10, 16, 2);
    sentence_->ensurePolished();
    sentence_->setMinimumHeight(sentenceLines * sentence_->fontMetrics().lineSpacing() + 12);
    sentence_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    layout->addLayout(bar);
    layout->addWidget(sentence_);
    layout->addWidget(views, 1);
    return widget;
}

bool ResultsPanel::showView(QStringView keyword) {
    const qsizetype view =
        QStringLiteral("posterior traces joint checks sensitivity adequacy ancestors")
            .split(u' ')
            .indexOf(keyword);
    views_->setCurrentIndex(static_cast<int>(view));
    return view >= 0;
}

void ResultsPanel::addTable(TableKind kind, const QString& title) {
    QLabel* heading = headingLabel(title);
    auto* view = new TableView(title);
    settings_->addWidget(heading);
    settings_->addWidget(view);
    follow(results_, view, [=, this] {
        view->setTable(results_.table(kind));
        view->setHidden(view->rowCount() == 0);
        heading->setHidden(view->isHidden());
    });
}

void ResultsPanel::addComparison(Document& document) {
    QCheckBox* priors = boundCheckBox(
        document,
        memberSetting<bool>(tr("Draw the priors"),
                            tr("A posterior that looks like its prior owes little to the data."),
                            [](auto& project) -> auto& { return project.showsPriors; }));
    auto* keep = new QPushButton(tr("Keep This Run"));
    keep->setToolTip(plainToolTip(tr("Name this posterior, and draw it over later ones.")));
    connect(keep, &QPushButton::clicked, &results_, &Results::keepRun);
    follow(results_, keep, [=, this] { keep->setEnabled(results_.canKeepRun()); });
    settings_->addLayout(row({priors, nullptr, keep}));
    settings_->addWidget(new KeptRunList(results_.keptRuns()));
}

void ResultsPanel::refresh() {
    const bool hasDraws = runner_.job().report().marginals != nullptr;
    const bool awaitsDraws = runner_.job().state() != McmcJob::State::Idle && runner_.previous();
    plots_->setCurrentIndex(hasDraws || awaitsDraws ? 1 : 0);
    placeholder_->setText(placeholderText());
    basis_->setText(hasDraws ? basis() : QString());
    model_->setText(hasDraws ? runner_.describeModel().join(u' ') : QString());
    sentence_->setText(hasDraws ? sentence() : QString());
    showWarning();
}

void ResultsPanel::showWarning() {
    const auto& result = runner_.job().report().result;
    if (runner_.isOutdated()) {
        warning_->showMessage(Tone::Warning,
                              tr("These results are out of date: the data, model or priors have "
                                 "changed since the run began. Run again to update them."));
    } else if (result && result->ending == McmcEnding::Failed) {
        warning_->showMessage(Tone::Error, result->message);
    } else if (result && result->ending == McmcEnding::NotConverged) {
        warning_->showMessage(Tone::Warning, result->message);
    } else {
        warning_->clear();
    }
}

QString ResultsPanel::sentence() const {
    const RunReport& report = runner_.job().report();
    return report.warmingUp ? QString()
                            : finding(report.marginals->summary, runner_.stateNames(),
                                      results_.checker().results().get());
}

QString ResultsPanel::basis() const {
    const RunReport& report = runner_.job().report();
    if (report.result) {
        return report.result->message;
    }
    if (report.warmingUp) {
        return tr("A preview from the warm-up. These draws will not be kept.");
    }
    if (report.stride > 1) {
        return tr("From one in %L1 of the draws so far. The final figures will use them all.")
            .arg(report.stride);
    }
    return tr("From %Ln draw(s) so far.", nullptr, static_cast<int>(report.marginals->drawCount));
}

QString ResultsPanel::placeholderText() const {
    if (const auto& result = runner_.job().report().result) {
        return result->ending == McmcEnding::Failed
                   ? tr("There are no results.")
                   : tr("There are no results, since the run was stopped during its warm-up.");
    }
    return runner_.job().state() != McmcJob::State::Idle
               ? tr("Waiting for the first draws…")
               : tr("Press Run, and the posteriors will form here.");
}

} // namespace cladewise
