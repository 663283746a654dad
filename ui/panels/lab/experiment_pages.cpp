#include "ui/panels/lab/experiment_pages.h"

#include "core/analysis/lab/experiment.h"
#include "core/data/tally.h"
#include "ui/charts/plot_view.h"
#include "ui/charts/workspace_figures.h"
#include "ui/figures/history_drawing.h"
#include "ui/figures/tree_drawing.h"
#include "ui/panels/bindings.h"
#include "ui/panels/drawing_view.h"
#include "ui/panels/on_screen.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>

#include <functional>
#include <span>
#include <utility>

namespace cladewise {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(cladewise::ExperimentPages)
};

bool hasTrees(const std::shared_ptr<const Experiment>& experiment) {
    return experiment && !experiment->views.empty();
}

QString censusOf(const DataSet& complete) {
    const Tally all = tally(complete.tree, complete.compositions);
    return Text::tr("%L1 living species, %L2 in state 0 and %L3 in state 1")
        .arg(all.species, 0, 'f', 0)
        .arg(all.known[0], 0, 'f', 0)
        .arg(all.known[1], 0, 'f', 0);
}

std::vector<TitledDrawing> knownTrees(const std::shared_ptr<const Experiment>& experiment) {
    std::vector<TitledDrawing> drawings;
    for (const Knowledge kind :
         hasTrees(experiment) ? std::span(kindsOfKnowledge) : std::span<const Knowledge>()) {
        const std::shared_ptr<const PreparedStudy>& study = experiment->view(kind).drawn;
        TreeDisplay display;
        display.namesTips = false;
        drawings.push_back(
            {Text::tr("%1: %Ln tip(s)", nullptr, static_cast<int>(study->data.tree.tipCount()))
                 .arg(kind == Knowledge::Unresolved ? Text::tr("With clades") : titleOf(kind)),
             std::make_shared<const TreeDrawing>(study, display, false)});
    }
    return drawings;
}

QPushButton* analyseButton(Lab& lab, Knowledge kind) {
    const std::array texts{Text::tr("Analyse Complete"), Text::tr("Analyse Skeletal"),
                           Text::tr("Analyse Unresolved")};
    auto* button = new QPushButton(texts.at(static_cast<std::size_t>(kind)));
    setRole(button, "primary");
    button->setToolTip(
        plainToolTip(Text::tr("Estimate the rates from this tree, with the true ones marked. It "
                              "takes the place of the open data, which Edit ▸ Undo brings back.")));
    QObject::connect(button, &QPushButton::clicked, &lab, [&lab, kind] { lab.analyse(kind); });
    follow(lab, button,
           [=, &lab] { button->setEnabled(hasTrees(lab.experiment()) && !lab.isBusy()); });
    return button;
}

LegendView* stateKey(const Lab& lab) {
    auto* legend = new LegendView;
    new OnScreen(lab, legend, [legend] { legend->setLegend(stateLegend({}, Style::onScreen())); });
    return legend;
}

QLabel* faultLabel(const Lab& lab) {
    QLabel* label = textLabel({}, "caution");
    follow(lab, label,
           [=, &lab] { label->setText(lab.experiment() ? lab.experiment()->fault : QString()); });
    return label;
}

} // namespace

GrowthPage::GrowthPage(Lab& lab)
    : lab_(lab), extinct_(new QCheckBox(tr("Show extinct lineages"))),
      view_(new DrawingView(tr("Simulated tree"), DrawingView::Fit::Whole)) {
    constexpr int growthMilliseconds = 2500;
    auto* replay = new QPushButton(tr("Replay"));
    extinct_->setChecked(true);
    QHBoxLayout* bar =
        row({stateKey(lab), extinct_, replay, analyseButton(lab, Knowledge::Complete)});
    bar->setStretch(0, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 12, 4);
    layout->addLayout(bar);
    layout->addWidget(faultLabel(lab));
    layout->addWidget(view_, 1);

    growth_.setStartValue(0.0);
    growth_.setEndValue(1.0);
    growth_.setDuration(growthMilliseconds);
    growth_.setEasingCurve(QEasingCurve::OutQuad); // Most happens near the end.
    connect(&growth_, &QVariantAnimation::valueChanged, this, [this](const QVariant& share) {
        view_->reveal(share.toDouble(), HistoryDrawing::axisHeight);
    });
    const auto grow = [this] {
        growth_.stop();
        view_->reveal(0, HistoryDrawing::axisHeight);
        growth_.start();
    };
    connect(replay, &QPushButton::clicked, this, grow);
    connect(view_, &DrawingView::shown, this, [=, this] {
        if (!view_->titles().isEmpty() && std::exchange(isNew_, false)) {
            grow();
        }
    });
    connect(extinct_, &QCheckBox::toggled, this, [this] { view_->setSource(source()); });
    new OnScreen(lab, this, [this] { refresh(); });
}

void GrowthPage::refresh() {
    const std::shared_ptr<const Experiment> before = std::exchange(shown_, lab_.experiment());
    if (!shown_ || (before && before->history == shown_->history)) {
        return;
    }
    isNew_ = true;
    const bool hasExtinct = !shown_->history || shown_->history->hasExtinctLineages();
    extinct_->setEnabled(hasExtinct);
    extinct_->setToolTip(
        hasExtinct ? tr("They are drawn paler. No analysis of living species ever sees them.")
                   : tr("This tree has too many to draw."));
    view_->setSource(source());
}

std::function<std::vector<TitledDrawing>()> GrowthPage::source() const {
    return [experiment = lab_.experiment(), showsExtinct = extinct_->isChecked()] {
        return !hasTrees(experiment)
                   ? std::vector<TitledDrawing>()
                   : std::vector<TitledDrawing>{
                         {censusOf(*experiment->complete),
                          std::make_shared<const HistoryDrawing>(*experiment->history,
                                                                 experiment->settings.rates.rates(),
                                                                 showsExtinct)}};
    };
}

ExportOffers GrowthPage::offers() const {
    if (!hasTrees(lab_.experiment())) {
        return {};
    }
    const QString title = tr("Simulated Tree");
    return {
        {title, QStringLiteral("simulated"), [title, draw = source()](const FigureFormat& format) {
             return treesFigure(title, draw(), format);
         }}};
}

KnowledgePage::KnowledgePage(Lab& lab) : lab_(lab) {
    auto* view = new DrawingView(tr("What might be known"), DrawingView::Fit::Whole);
    QHBoxLayout* buttons = row({});
    for (const Knowledge kind : kindsOfKnowledge) {
        buttons->addWidget(analyseButton(lab, kind), 1, Qt::AlignCenter);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 10);
    layout->addWidget(stateKey(lab));
    layout->addWidget(faultLabel(lab));
    layout->addWidget(view, 1);
    layout->addLayout(buttons);
    new OnScreen(lab, this, [view, &lab, shown = std::shared_ptr<const Experiment>()]() mutable {
        if (std::exchange(shown, lab.experiment()) != lab.experiment()) {
            view->setSource(std::bind_front(knownTrees, lab.experiment()));
        }
    });
}

ExportOffers KnowledgePage::offers() const {
    if (!hasTrees(lab_.experiment())) {
        return {};
    }
    const QString title = tr("The Three Trees");
    return {{title, QStringLiteral("knowledge"),
             [title, experiment = lab_.experiment()](const FigureFormat& format) {
                 return treesFigure(title, knownTrees(experiment), format,
                                    FigureLayout::twoColumns);
             }}};
}

} // namespace cladewise
