#include "ui/panels/support/support_pages.h"

#include "core/analysis/support/support_export.h"
#include "ui/charts/plot_view.h"
#include "ui/charts/workspace_figures.h"
#include "ui/panels/bindings.h"
#include "ui/panels/drawing_view.h"
#include "ui/panels/on_screen.h"
#include "ui/panels/support/clade_table.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QSplitter>

#include <algorithm>
#include <functional>
#include <utility>

namespace cladewise {
namespace {

/// Keeps the choice where it can.
void fill(QComboBox& box, const auto& choices) {
    const QSignalBlocker quiet(box);
    const QString before = box.currentText();
    box.clear();
    for (const auto& choice : choices) {
        box.addItem(SupportViews::title(choice));
    }
    box.setCurrentIndex(std::max(box.findText(before), 0));
    box.setEnabled(box.count() > 0);
}

QComboBox* newChoice(const QString& name) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    return box;
}

ExportOffer treeFile(const QString& title, const QString& name,
                     const std::function<std::vector<OutputTree>()>& trees) {
    return {title,
            name,
            {},
            [trees](const QString& path) { return treeBytes(trees(), treeFormatOf(path)); },
            treeFilters()};
}

} // namespace

SupportTreesPage::SupportTreesPage(const Document& document, const Supporter& supporter)
    : document_(document), supporter_(supporter), set_(newChoice(tr("Trees to show"))),
      view_(new DrawingView(tr("Trees with their support"), DrawingView::Fit::AllNames)) {
    QLabel* hint = hintLabel();
    QHBoxLayout* bar = row({set_, hint});
    bar->setStretch(1, 1);
    bar->setContentsMargins(12, 8, 12, 0);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(bar);
    layout->addWidget(view_, 1);

    follow(supporter, this, [=, this] {
        const auto& results = supporter_.results();
        fill(*set_, results ? SupportViews::treeSets(*results) : std::vector<TreeSet>());
        set_->setVisible(results != nullptr);
        hint->setText(results ? tr("Each tree has just the clades that its measure supports: above "
                                   "0, or above 50%.")
                              : tr("Open a matrix or a sample of trees, and press Measure. The "
                                   "supported clades will be drawn here."));
    });
    connect(set_, &QComboBox::currentIndexChanged, this, &SupportTreesPage::refresh);
    new OnScreen(document, this, [this] { refresh(); });
    connect(&supporter, &Supporter::changed, this, &SupportTreesPage::refresh);
}

void SupportTreesPage::shade(const std::optional<Split>& clade) {
    shaded_ = clade;
}

void SupportTreesPage::refresh() {
    view_->setSource([results = supporter_.results(), place = set_->currentIndex(),
                      outgroup = document_.project().support.outgroup, shaded = shaded_] {
        return !results || place < 0 ? std::vector<TitledDrawing>()
                                     : SupportViews::trees(*results,
                                                           SupportViews::treeSets(*results).at(
                                                               static_cast<std::size_t>(place)),
                                                           outgroup, shaded);
    });
}

ExportOffers SupportTreesPage::offers() const {
    const std::shared_ptr<const SupportResults> results = supporter_.results();
    const QStringList outgroup = document_.project().support.outgroup;
    ExportOffers offers;
    if (!results) {
        return offers;
    }
    for (const TreeSet set : SupportViews::treeSets(*results)) {
        offers.push_back(
            {SupportViews::title(set), SupportViews::keyword(set), [=](const FigureFormat& format) {
                 return treesFigure(SupportViews::title(set),
                                    SupportViews::trees(*results, set, outgroup), format);
             }});
    }
    for (const auto& entry : results->values) {
        offers.push_back(treeFile(tr("Tree: %1").arg(titleOf(entry.first)), keywordOf(entry.first),
                                  [=, measure = entry.first] {
                                      return std::vector{
                                          outputTree(supportTree(*results, measure, outgroup))};
                                  }));
    }
    if (results->parsimony && results->ncm) {
        offers.push_back(treeFile(tr("Shortest Trees"), QStringLiteral("best_parsimony"), [=] {
            return bestTrees(*results, *results->parsimony, outgroup);
        }));
        offers.push_back(treeFile(tr("Most Likely Trees"), QStringLiteral("best_ncm"),
                                  [=] { return bestTrees(*results, *results->ncm, outgroup); }));
        offers.push_back(treeFile(tr("The Four Consensus Trees"), QStringLiteral("consensus"), [=] {
            std::vector<OutputTree> trees;
            std::ranges::transform(consensusTrees(*results, outgroup), std::back_inserter(trees),
                                   [](const SupportTree& tree) { return outputTree(tree); });
            return trees;
        }));
    }
    return offers;
}

CladesPage::CladesPage(const Document& document, const Supporter& supporter)
    : document_(document), supporter_(supporter), pair_(newChoice(tr("Measures to compare"))),
      table_(new CladeTableView), plot_(new PlotView) {
    auto* narrow = new QCheckBox(tr("Only where they disagree"));
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(plot_);
    splitter->addWidget(table_);
    splitter->setSizes({300, 300});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 8, 12, 8);
    layout->addLayout(row({pair_, narrow, nullptr}));
    layout->addWidget(splitter, 1);

    follow(supporter, this, [=, this] {
        fill(*pair_, supporter_.results() ? SupportViews::pairs(*supporter_.results())
                                          : std::vector<MeasurePair>());
        narrow->setEnabled(pair_->isEnabled());
        narrow->setChecked(narrow->isChecked() && narrow->isEnabled());
        refresh();
    });
    connect(pair_, &QComboBox::currentIndexChanged, this, &CladesPage::refresh);
    connect(narrow, &QCheckBox::toggled, table_, &CladeTableView::setOnlyMarked);
    connect(table_, &CladeTableView::rowSelected, this, [this] {
        const std::optional<std::size_t> row = table_->selectedRow();
        showPlot();
        emit selected(row ? std::optional(shown_->splits[*row]) : std::nullopt);
    });
    new OnScreen(document, this, [this] {
        refresh();
        showPlot();
    });
}

std::optional<MeasurePair> CladesPage::pair() const {
    const int place = pair_->currentIndex();
    return place < 0 ? std::nullopt
                     : std::optional(SupportViews::pairs(*supporter_.results())
                                         .at(static_cast<std::size_t>(place)));
}

void CladesPage::refresh() {
    const std::tuple wanted(supporter_.results(), document_.project().support.outgroup,
                            pair_->currentIndex());
    if (std::exchange(asked_, wanted) == wanted) {
        return;
    }
    tabulator_.run([this, results = supporter_.results(),
                    outgroup = document_.project().support.outgroup,
                    pair = pair()]() -> Worker::Sequel {
        return [this, results,
                table = results ? std::make_shared<const ResultTable>(
                                      SupportViews::table(*results, outgroup, pair))
                                : nullptr] {
            shown_ = results;
            table_->setTable(table);
        };
    });
}

void CladesPage::showPlot() {
    const bool canPlot = shown_ && shown_ == supporter_.results() && pair();
    plot_->setPlot(canPlot ? SupportViews::comparison(*shown_, *pair(), table_->selectedRow(),
                                                      Style::onScreen())
                           : Plot());
    plot_->setVisible(canPlot);
}

ExportOffers CladesPage::offers() const {
    const std::shared_ptr<const SupportResults> results = supporter_.results();
    ExportOffers offers;
    if (results) {
        offers.push_back(
            {tr("Table of Clades"),
             QStringLiteral("clades"),
             {},
             [results, outgroup = document_.project().support.outgroup](const QString& path) {
                 return tableBytes(supportTable(*results, outgroup), path);
             },
             tableFilters()});
    }
    if (const std::optional<MeasurePair> shown = pair()) {
        offers.push_back({tr("Optimal against Expected Support"), QStringLiteral("comparison"),
                          [=](const FigureFormat& format) {
                              return comparisonFigure(*results, {*shown}, format);
                          }});
    }
    return offers;
}

} // namespace cladewise
