#include "ui/panels/lab/explorer_page.h"

#include "core/analysis/checked_likelihood.h"
#include "core/analysis/lab/experiment.h"
#include "core/analysis/thread_pool.h"
#include "ui/figures/branch_plots.h"
#include "ui/panels/lab/branch_picker.h"
#include "ui/panels/lab/rate_sliders.h"
#include "ui/panels/on_screen.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

namespace cladewise {
namespace {

/// From 0 to well past the present value of one rate.
Plot slicePlot(const Likelihood& likelihood, ModelRates rates, std::size_t rate, double typical,
               const Style& style, const Workers& workers) {
    constexpr int intervals = 40;
    const auto at = [&](double value) {
        rates.parameters[rate] = value;
        return QPointF(value, likelihood(rates.rates(), workers, infinity, Accuracy::Rough).value);
    };
    const QPointF present = at(rates.parameters[rate]);
    const double end = roundStep(std::max(1.5 * present.x(), typical / 20));
    QList<QPointF> points;
    for (int step = 0; step <= intervals; ++step) {
        if (const QPointF point = at(end * step / intervals); std::isfinite(point.y())) {
            points << point;
        }
    }
    return BranchPlots::slice(points, present, Labels::symbol(rates.model, rate), style);
}

double typicalRate(const DataSet& data, const Convention& convention) {
    return defaultPrior(data, convention).mean() / 2;
}

} // namespace

ExplorerPage::ExplorerPage(const Document& document, const Lab& lab, const Runner& runner)
    : document_(document), lab_(lab), runner_(runner), source_(new QComboBox),
      sliders_(new RateSliders), value_(textLabel({}, "finding")), hint_(hintLabel()),
      picker_(new BranchPicker) {
    QLayout* settings = makeSettings(); // First, since it adds the first of the survey's views.
    layOutPage(this, settings, makeCanvas());
    connect(source_, &QComboBox::currentIndexChanged, this, &ExplorerPage::refresh);
    connect(sliders_, &RateSliders::moved, this, &ExplorerPage::evaluate);
    connect(picker_, &BranchPicker::picked, this, &ExplorerPage::evaluate);
    new OnScreen(document, this, [this] { refresh(); });
    new OnScreen(lab, this, [this] { refresh(); });
}

QLayout* ExplorerPage::makeSettings() {
    source_->setAccessibleName(tr("Tree to explore"));
    for (const Knowledge kind : kindsOfKnowledge) {
        source_->addItem(tr("Simulated: %1").arg(titleOf(kind)));
    }
    source_->addItem(tr("The data under Diversification"));
    auto* reset = new QPushButton(tr("Reset"));
    reset->setToolTip(plainToolTip(
        tr("Back to the true rates or, for your own data, to the latest posterior's medians.")));
    connect(reset, &QPushButton::clicked, this, &ExplorerPage::resetRates);

    auto* settings = new QVBoxLayout;
    settings->addSpacing(6);
    settings->addWidget(source_);
    settings->addSpacing(6);
    QHBoxLayout* result = row({value_, reset});
    result->setStretch(0, 1);
    settings->addLayout(result);
    settings->addWidget(sliders_);
    settings->addWidget(hint_);
    settings->addWidget(surveyViews_.emplace_back(new PlotView), 1);
    return settings;
}

QWidget* ExplorerPage::makeCanvas() {
    auto* canvas = new QWidget;
    auto* grid = new QGridLayout(canvas);
    grid->setContentsMargins(4, 8, 8, 4);
    grid->addWidget(picker_, 0, 0, 2, 1);
    for (int row = 0; row < 2; ++row) {
        grid->addWidget(curveViews_.emplace_back(new PlotView), row, 1);
        grid->addWidget(surveyViews_.emplace_back(new PlotView), row, 2);
        surveyViews_.back()->hide();
    }
    picker_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    return canvas;
}

bool ExplorerPage::showsOwnData() const {
    return source_->currentIndex() == source_->count() - 1;
}

ExplorerPage::Subject ExplorerPage::wantedSubject() const {
    if (showsOwnData()) {
        return {document_.obstacle().isEmpty() ? document_.prepared() : nullptr,
                document_.options().convention, document_.options().model};
    }
    const auto& experiment = lab_.experiment();
    if (!experiment || experiment->views.empty()) {
        return {};
    }
    const Experiment::View& view =
        experiment->view(static_cast<Knowledge>(source_->currentIndex()));
    return {view.drawn, {.sampling = view.sampling}, experiment->settings.rates.model};
}

void ExplorerPage::refresh() {
    const Subject wanted = wantedSubject();
    hint_->setText(wanted.study ? tr("Drag a rate, and watch the likelihood. Click a branch or a "
                                     "clade to see its curves.")
                   : showsOwnData()    ? document_.obstacle()
                   : lab_.experiment() ? lab_.experiment()->fault
                                       : QString());
    sliders_->setEnabled(wanted.study != nullptr);
    if (std::exchange(subject_, wanted) == wanted) {
        evaluate(); // The theme may have changed.
        return;
    }
    picker_->setStudy(wanted.study);
    resetRates();
}

void ExplorerPage::resetRates() {
    if (subject_.study) {
        const double typical = typicalRate(subject_.study->data, subject_.convention);
        const auto& run = runner_.lastFinished();
        ModelRates rates =
            showsOwnData() ? ModelRates::usual(subject_.model) : lab_.experiment()->settings.rates;
        if (showsOwnData() && run && run->request.study.tree == document_.study().tree &&
            run->request.options.model == subject_.model) {
            rates = medianRates(*run);
        } else if (showsOwnData()) { // The usual rates are for a tree that grows at about 0.15.
            std::ranges::for_each(rates.parameters, [=](double& rate) { rate *= typical / 0.15; });
        }
        sliders_->setRates(rates, typical);
    }
    evaluate();
}

void ExplorerPage::evaluate() {
    surveyor_.cancel();
    evaluator_.run([this, subject = subject_, rates = sliders_->rates(), branch = picker_->branch(),
                    style = Style::onScreen()]() -> Worker::Sequel {
        double value = qQNaN();
        std::vector<Plot> plots;
        if (subject.study) {
            const ThreadPool workers(0);
            value = Likelihood(subject.study->data, subject.convention)(rates.rates(), workers,
                                                                        infinity)
                        .value;
            if (!std::isnan(value)) {
                const BranchCurves curves = branchCurves(subject.study->data, branch, rates.rates(),
                                                         subject.convention, workers);
                plots = {BranchPlots::extinction(curves, rates.rates(), style),
                         BranchPlots::descendants(curves, rates.rates(), style)};
            }
        }
        return [=, this] {
            value_->setText(value == logZero ? tr("Impossible at these rates")
                                             : tr("ln L = %1").arg(Labels::fixed(value, 2)));
            queue_.show(plots, curveViews_);
            survey();
        };
    });
}

/// What takes many likelihoods gives way to the next move of a slider.
void ExplorerPage::survey() {
    surveyor_.start([this, subject = subject_, rates = sliders_->rates(),
                     rate = sliders_->lastMoved(), branch = picker_->branch(),
                     style = Style::onScreen()](const std::stop_token& stop,
                                                const ProgressCallback& /*progress*/) {
        std::vector<Plot> plots;
        if (subject.study) {
            const DataSet& dataSet = subject.study->data;
            const ThreadPool workers(0, stop);
            plots.push_back(slicePlot({dataSet, subject.convention}, rates, rate,
                                      typicalRate(dataSet, subject.convention), style, workers));
            if (const Composition& clade = dataSet.compositions[branch];
                dataSet.tree.isTip(branch) && clade.isClade()) {
                const CompositionMap map =
                    compositionMap({clade, dataSet.tree.age(dataSet.tree.parent(branch))},
                                   rates.rates(), subject.convention, workers);
                plots.insert(plots.end(), {BranchPlots::compositions(map, clade, 0, style),
                                           BranchPlots::compositions(map, clade, 1, style)});
            }
        }
        return [this, plots] {
            queue_.show(plots, surveyViews_);
            for (PlotView* map : surveyViews_ | std::views::drop(1)) {
                map->setVisible(plots.size() > 1);
            }
            static_cast<QGridLayout*>(picker_->parentWidget()->layout())
                ->setColumnStretch(2, plots.size() > 1 ? 1 : 0);
        };
    });
}

} // namespace cladewise
