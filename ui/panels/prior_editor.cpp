#include "ui/panels/prior_editor.h"

#include "ui/charts/plot_view.h"
#include "ui/figures/rate_plots.h"
#include "ui/panels/bindings.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

#include <cmath>

namespace cladewise {

PriorEditor::PriorEditor(Document& document, Quantity rate)
    : document_(document), rate_(rate), plot_(new PlotView), reset_(new QToolButton) {
    mean_ = boundOptionalNumber(
        document, {.min = 1e-12, .max = 1e12},
        {tr("Prior mean of %1").arg(Labels::symbol(rate)),
         tr("In events per lineage and unit of the tree's time. Leave it empty for the default."),
         [this](const Project& project) {
             const std::optional<Prior>& prior = project.options.priors[index()];
             return prior ? std::optional(prior->mean()) : std::nullopt;
         },
         [this](Project& project, const std::optional<double>& mean) {
             project.options.priors[index()] =
                 mean ? std::optional(Prior::exponential(*mean)) : std::nullopt;
         }});
    reset_->setText(tr("Reset"));
    reset_->setToolTip(tr("Go back to the default prior"));
    connect(reset_, &QToolButton::clicked, mean_, &NumberEdit::emptied);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(plot_);
    layout->addLayout(row({nullptr, new QLabel(tr("Mean")), mean_, reset_, nullptr}));
    follow(document, this, [this] { refresh(); });
}

void PriorEditor::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void PriorEditor::refresh() {
    if (!isVisible()) {
        return; // Six unseen charts would slow every edit of the tree.
    }
    const std::optional<Prior>& edited = document_.options().priors[index()];
    reset_->setEnabled(edited.has_value());

    const auto& prepared = document_.prepared();
    const Prior byDefault = prepared ? defaultPrior(prepared->data, document_.options().convention)
                                     : Prior::exponential(NAN);
    const bool hasDefault = std::isnormal(byDefault.mean());
    mean_->setPlaceholderText(Labels::number(byDefault.mean()));
    plot_->setPlot(hasDefault ? RatePlots::prior(rate_, edited.value_or(byDefault), byDefault)
                              : Plot());
}

} // namespace cladewise
