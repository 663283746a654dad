#include "ui/panels/support/link_page.h"

#include "core/analysis/checked_likelihood.h"
#include "ui/charts/workspace_figures.h"
#include "ui/panels/drawing_view.h"
#include "ui/panels/on_screen.h"
#include "ui/widgets/number_edit.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

#include <algorithm>
#include <utility>

namespace cladewise {
namespace {

/// Slider positions for each unit of the measure.
double finenessOf(const LinkedSupport& linked) {
    return linked.highest <= 1 ? 100 : linked.measure == SupportMeasure::LogRatio ? 10 : 1;
}

} // namespace

LinkPage::LinkPage(Document& document, const Supporter& supporter)
    : document_(document), supporter_(supporter), measure_(new QComboBox),
      slider_(new QSlider(Qt::Horizontal)),
      number_(new NumberEdit({.min = -1e300, .max = 1e300}, tr("Cut-off"),
                             tr("A branch with less support than this is weak."))),
      apply_(new QPushButton(tr("Collapse"))), summary_(textLabel({}, "strong")),
      notes_(hintLabel()),
      view_(new DrawingView(tr("Dated tree with its support"), DrawingView::Fit::AllNames)) {
    measure_->setAccessibleName(tr("Measure of support"));
    measure_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    slider_->setAccessibleName(tr("Cut-off"));
    number_->setMaximumWidth(5 * fontMetrics().height());
    setRole(apply_, "primary");
    apply_->setToolTip(plainToolTip(tr("Make each shaded clade unresolved in the diversification "
                                       "analysis. Edit ▸ Undo takes it back.")));

    auto* top = new QVBoxLayout;
    top->setContentsMargins(12, 8, 12, 0);
    top->addLayout(row({measure_, new QLabel(tr("Cut-off")), slider_, number_, apply_}));
    top->addWidget(summary_);
    top->addWidget(notes_);
    summary_->ensurePolished();
    summary_->setMinimumHeight(
        3 * summary_->fontMetrics().lineSpacing()); // So that the tree stays still.
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(view_, 1);

    connect(measure_, &QComboBox::activated, this, [this](int place) {
        document_.change(tr("Choose the Measure"), [&](Project& project) {
            project.support.linked = link_->measures.at(static_cast<std::size_t>(place));
            project.support.cutOff.reset();
        });
    });
    // A drag is one step to undo.
    connect(slider_, &QSlider::valueChanged, this, [this](int position) {
        slider_->isSliderDown() ? preview(cutOffAt(position)) : setCutOff(cutOffAt(position));
    });
    connect(slider_, &QSlider::sliderReleased, this,
            [this] { setCutOff(cutOffAt(slider_->value())); });
    connect(number_, &NumberEdit::entered, this, &LinkPage::setCutOff);
    connect(apply_, &QPushButton::clicked, this, &LinkPage::apply);
    new OnScreen(document, this, [this] { refresh(); });
    new OnScreen(supporter, this, [this] { refresh(); });
}

LinkPage::Link LinkPage::linkOf(const Sources& sources, const Study& study) {
    Link link{sources, linkableMeasures(study, sources.results.get())};
    if (!sources.prepared) {
        link.obstacle =
            tr("Open a dated tree under Diversification, and its support will be shown here.");
    } else if (link.measures.empty()) {
        link.obstacle = tr("The dated tree has no support values of its own. Open a matrix or a "
                           "sample of trees, and press Measure.");
    } else {
        try {
            const bool isChosen = std::ranges::count(link.measures, sources.measure) > 0;
            link.linked = linkSupport(study, *sources.prepared, sources.results.get(),
                                      isChosen ? *sources.measure : link.measures.front());
        } catch (const AnalysisError& error) {
            link.obstacle = QString::fromUtf8(error.what());
        }
    }
    return link;
}

void LinkPage::refresh() {
    const Sources sources{document_.prepared(), supporter_.results(),
                          document_.project().support.linked};
    if (std::exchange(asked_, sources) != sources) {
        linker_.run([this, sources, study = document_.preparedFrom()]() -> Worker::Sequel {
            return [this, link = std::make_shared<const Link>(linkOf(sources, study))] {
                link_ = link;
                showLink();
            };
        });
    }
    showLink();
}

void LinkPage::showLink() {
    const bool isLinked = link_ && link_->linked;
    for (QWidget* control : std::initializer_list<QWidget*>{slider_, number_, apply_}) {
        control->setEnabled(isLinked);
    }
    measure_->clear();
    for (const SupportMeasure measure : link_ ? link_->measures : std::vector<SupportMeasure>()) {
        measure_->addItem(titleOf(measure));
    }
    if (!isLinked) {
        summary_->setText(link_ ? link_->obstacle : QString());
        notes_->clear();
        view_->setSource({});
        return;
    }
    const LinkedSupport& linked = *link_->linked;
    measure_->setCurrentText(titleOf(linked.measure));
    notes_->setText(
        (QStringList(
             tr("Thick branches are weak: × conflicts with a supported clade, and – is hardly ever "
                "found. Contracting one leaves its parent, shaded, unresolved.")) +
         linked.notes)
            .join(u' '));
    const QSignalBlocker quiet(slider_);
    const auto positionOf = [&](double value) {
        return qRound(std::clamp(value * finenessOf(linked), -1e9, 1e9));
    };
    slider_->setRange(positionOf(linked.lowest), positionOf(linked.highest));
    slider_->setValue(positionOf(cutOff()));
    preview(cutOff());
}

double LinkPage::cutOff() const {
    const SupportSettings& settings = document_.project().support;
    return settings.linked == link_->linked->measure && settings.cutOff
               ? *settings.cutOff
               : link_->linked->usualCutOff;
}

double LinkPage::cutOffAt(int position) const {
    return position / finenessOf(*link_->linked);
}

void LinkPage::setCutOff(double cutOff) {
    if (link_ && link_->linked) {
        document_.change(tr("Set the Cut-off"), [&](Project& project) {
            project.support.linked = link_->linked->measure;
            project.support.cutOff = cutOff;
        });
    }
}

void LinkPage::preview(double cutOff) {
    const CollapsePlan plan = planCollapse(*link_->sources.prepared, *link_->linked, cutOff);
    number_->setValue(cutOff);
    summary_->setText(plan.describe());
    apply_->setEnabled(plan.refusal.isEmpty() && !plan.clades.empty() && link_->sources == asked_ &&
                       document_.isPrepared());
    view_->setSource([link = link_, cutOff, plan] {
        return std::vector{SupportViews::linkedTree(link->sources.prepared->data.tree,
                                                    *link->linked, cutOff, plan)};
    });
}

void LinkPage::apply() {
    const PreparedStudy& prepared = *link_->sources.prepared;
    const CollapsePlan plan = planCollapse(prepared, *link_->linked, cutOff());
    document_.change(tr("Collapse Weak Clades"),
                     [&](Project& project) { plan.applyTo(project.study, prepared); });
}

ExportOffers LinkPage::offers() const {
    if (!isVisible() || !link_ || !link_->linked) {
        return {};
    }
    const QString title = tr("Dated Tree with Its Support");
    return {{title, QStringLiteral("dated-support"),
             [title, link = link_, cutOff = cutOff()](const FigureFormat& format) {
                 const PreparedStudy& prepared = *link->sources.prepared;
                 const CollapsePlan plan = planCollapse(prepared, *link->linked, cutOff);
                 return treesFigure(
                     title,
                     {SupportViews::linkedTree(prepared.data.tree, *link->linked, cutOff, plan)},
                     format);
             }}};
}

} // namespace cladewise
