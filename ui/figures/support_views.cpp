#include "ui/figures/support_views.h"

#include "core/formats/input_text.h"
#include "ui/figures/rate_plots.h"
#include "ui/figures/valued_tree.h"

#include <QLocale>

#include <algorithm>
#include <cmath>
#include <functional>

namespace cladewise {
namespace {

using enum SupportMeasure;

std::vector<SupportMeasure> measuresIn(TreeSet set, const SupportResults& results) {
    const std::array<std::vector<SupportMeasure>, 5> bySet{
        {{Bremer, JackknifeParsimony, BootstrapParsimony},
         {LogRatio, JackknifeNcm, BootstrapNcm},
         {LogRatio, Posterior},
         {},
         {Sample, FileValues}}};
    std::vector<SupportMeasure> measures = bySet.at(static_cast<std::size_t>(set));
    std::erase_if(measures, [&](SupportMeasure measure) { return !results.has(measure); });
    return measures;
}

/// Short enough to stand on a branch.
QString briefValue(SupportMeasure measure, double value) {
    if (measure == Bremer) {
        return Labels::fixed(value, 0);
    }
    if (measure == LogRatio) {
        return Labels::fixed(value, std::abs(value) < 0.1 ? 2 : std::abs(value) < 10 ? 1 : 0);
    }
    return isExpected(measure) || measure == Severity || measure == Corroboration
               ? Labels::fixed(value, 2)
               : QLocale().toString(value, 'g', 3);
}

TitledDrawing drawingOf(const SupportTree& tree, SupportMeasure measure,
                        const std::optional<Split>& shaded) {
    const auto& [rooted, splits] = tree.cladogram;
    std::vector<ValuedTree::Branch> branches(rooted.nodeCount());
    for (const NodeIndex node : rooted.nodes()) {
        if (const auto value = tree.values.find(splits[node]); value != tree.values.end()) {
            branches[node].value = isExpected(measure) ? Labels::fixed(100 * value->second, 0)
                                                       : briefValue(measure, value->second);
        }
        branches[node].isShaded = splits[node] == shaded;
    }
    const bool isInPercent = isExpected(measure) && !tree.values.empty();
    return {isInPercent ? SupportViews::tr("%1 (%)").arg(tree.title) : tree.title,
            std::make_shared<const ValuedTree>(rooted, std::move(branches), false)};
}

} // namespace

bool MeasurePair::disagreeOn(const SupportResults& results, std::size_t split) const {
    return (results.value(optimal, split) > neutralValue(optimal)) !=
           (results.value(expected, split) > neutralValue(expected));
}

std::vector<TreeSet> SupportViews::treeSets(const SupportResults& results) {
    using enum TreeSet;
    std::vector sets{Parsimony, Likelihood, Bayesian, Consensus, Files};
    std::erase_if(sets, [&](TreeSet set) {
        return set == Consensus  ? !results.parsimony
               : set == Bayesian ? !results.has(Posterior)
                                 : measuresIn(set, results).empty();
    });
    return sets;
}

QString SupportViews::title(TreeSet set) {
    return std::array{tr("Parsimony"), tr("Likelihood (NCM)"), tr("Bayesian"),
                      tr("Consensus of the best trees"), tr("Your trees")}
        .at(static_cast<std::size_t>(set));
}

QString SupportViews::keyword(TreeSet set) {
    return QString::fromUtf16(
        std::array{u"parsimony", u"likelihood", u"bayesian", u"consensus", u"trees"}.at(
            static_cast<std::size_t>(set)));
}

std::vector<TitledDrawing> SupportViews::trees(const SupportResults& results, TreeSet set,
                                               const QStringList& outgroup,
                                               const std::optional<Split>& shaded) {
    std::vector<TitledDrawing> drawings;
    for (const SupportTree& tree : set == TreeSet::Consensus ? consensusTrees(results, outgroup)
                                                             : std::vector<SupportTree>()) {
        drawings.push_back(drawingOf(tree, Sample, shaded));
    }
    for (const SupportMeasure measure : measuresIn(set, results)) {
        drawings.push_back(drawingOf(supportTree(results, measure, outgroup), measure, shaded));
        if (set == TreeSet::Bayesian && measure == LogRatio) {
            drawings.back().title = tr("ln Bayes odds");
        }
    }
    return drawings;
}

std::vector<MeasurePair> SupportViews::pairs(const SupportResults& results) {
    std::vector<MeasurePair> pairs{{Bremer, BootstrapParsimony},
                                   {Bremer, JackknifeParsimony},
                                   {LogRatio, Posterior},
                                   {LogRatio, BootstrapNcm},
                                   {LogRatio, JackknifeNcm},
                                   {Bremer, Sample},
                                   {LogRatio, Sample}};
    std::erase_if(pairs, [&](const MeasurePair& pair) {
        return !results.has(pair.optimal) || !results.has(pair.expected);
    });
    return pairs;
}

QString SupportViews::title(const MeasurePair& pair) {
    return tr("%1 against %2").arg(titleOf(pair.optimal), titleOf(pair.expected));
}

Plot SupportViews::comparison(const SupportResults& results, const MeasurePair& pair,
                              std::optional<std::size_t> selected, const Style& style) {
    Plot plot;
    plot.title = tr("Optimal against expected support");
    plot.explanation = tr("Each point is a clade. To the right of the upright line, all the best "
                          "trees have it. Above the level line, most of the sampled trees do. "
                          "In the other two corners the measures disagree: they ask different "
                          "questions of the same data.");
    plot.key = {{Mark::Dot, style.outline, tr("Agree")},
                {Mark::Diamond, style.polytomy, tr("Disagree")}};
    Extent across{-1, 1};
    for (const bool disagree : {false, true}) {
        for (std::size_t split = 0; split < results.splits.size(); ++split) {
            const QPointF point(results.value(pair.optimal, split),
                                results.value(pair.expected, split));
            across.include(point.x());
            if (pair.disagreeOn(results, split) == disagree) {
                plot.markers.push_back(
                    disagree ? Marker{point, Mark::Diamond, style.polytomy, 5.5}
                             : Marker{point, Mark::Dot, translucent(style.outline, 0.75F), 3.2});
            }
        }
    }
    if (selected) {
        const QPointF point(results.value(pair.optimal, *selected),
                            results.value(pair.expected, *selected));
        plot.markers.push_back({point, Mark::Ring, style.difference, 9});
        plot.markers.push_back({point, Mark::Dot, style.difference, 5});
    }
    const double margin = (across.max - across.min) / 25;
    plot.x = {
        .min = across.min - margin, .max = across.max + margin, .title = titleOf(pair.optimal)};
    plot.y = {.min = -0.03, .max = 1.03, .title = titleOf(pair.expected)};
    plot.curves.push_back({{{0, plot.y.min}, {0, plot.y.max}}, style.softInk, 1, Qt::DashLine});
    plot.curves.push_back({{{plot.x.min, 0.5}, {plot.x.max, 0.5}}, style.softInk, 1, Qt::DashLine});
    return plot;
}

ResultTable SupportViews::table(const SupportResults& results, const QStringList& outgroup,
                                const std::optional<MeasurePair>& pair) {
    std::vector<SupportMeasure> measures = results.measures();
    std::ranges::stable_partition(measures, std::not_fn(followsFromLogRatio));
    const TaxonSet root = results.taxaNamed(outgroup);
    ResultTable table{{{tr("Clade")}, {tr("Taxa")}}, {}};
    for (const SupportMeasure measure : measures) {
        table.columns.push_back({titleOf(measure), explanationOf(measure)});
    }
    for (std::size_t split = 0; split < results.splits.size(); ++split) {
        const TaxonSet clade = cladeOf(results.splits[split], root);
        const auto size = static_cast<double>(clade.size());
        std::vector<Cell> row{{listOf(results.namesOf(clade), 60).replace(u'_', u' ')},
                              {Labels::fixed(size, 0), size}};
        for (const SupportMeasure measure : measures) {
            const double value = results.value(measure, split);
            const bool disagrees = pair &&
                                   (measure == pair->optimal || measure == pair->expected) &&
                                   pair->disagreeOn(results, split);
            row.push_back({measure == LogRatio || std::isnan(value) ? Labels::fixed(value, 2)
                                                                    : briefValue(measure, value),
                           std::isnan(value) ? std::nullopt : std::optional(value),
                           disagrees ? tr("Optimal and expected support disagree on this clade.")
                                     : QString()});
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

TitledDrawing SupportViews::linkedTree(const Tree& tree, const LinkedSupport& linked, double cutOff,
                                       const CollapsePlan& plan) {
    std::vector<ValuedTree::Branch> branches;
    for (const BranchSupport& branch : linked.branches) {
        const std::array texts{QString(), briefValue(linked.measure, branch.value),
                               QStringLiteral("–"), QStringLiteral("×")};
        branches.push_back(
            {texts.at(static_cast<std::size_t>(branch.standing)), branch.isWeak(cutOff)});
    }
    for (const NodeIndex clade : plan.clades) {
        branches[clade].isShaded = true;
    }
    return {titleOf(linked.measure),
            std::make_shared<const ValuedTree>(tree, std::move(branches), true)};
}

} // namespace cladewise
