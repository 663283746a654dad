#include "core/analysis/support/support_link.h"

#include "core/analysis/checked_likelihood.h"
#include "core/analysis/preparation/name_index.h"
#include "core/formats/input_text.h"
#include "core/formats/tree_sample.h"
#include "core/tree/topology.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <set>

namespace cladewise {
namespace {

using enum BranchSupport::Standing;

struct Text {
    Q_DECLARE_TR_FUNCTIONS(SupportLink)
};

std::optional<double> ownValue(const TreeFile& file, NodeIndex node) {
    return node == 0 || file.tree.isTip(node)
               ? std::nullopt
               : writtenSupport(file.tree.name(node), file.annotations[node]);
}

/// A measure's splits among the taxa that a tree has too.
class SharedSplits {
public:
    SharedSplits(const Tree& tree, const SupportResults& results, SupportMeasure measure)
        : taxonOfNode_(tree.nodeCount(), noTaxon) {
        const NameIndex tips(tree);
        for (std::size_t taxon = 0; const QString& name : results.taxa) {
            if (const NodeIndex tip = tips.find(name);
                tip != noNode && taxonOfNode_[tip] == noTaxon) {
                taxonOfNode_[tip] = shared_.size();
                shared_.push_back(taxon);
            } else {
                absent_ << name;
            }
            ++taxon;
        }
        if (shared_.size() < 4) {
            throw AnalysisError(Text::tr("The dated tree shares fewer than four taxa with the "
                                         "support, so no clade can be matched. It lacks: %1.")
                                    .arg(listOf(absent_)));
        }
        for (std::size_t split = 0; split < results.splits.size(); ++split) {
            add(results.splits[split], results.value(measure, split), neutralValue(measure));
        }
    }

    std::vector<BranchSupport> supportOfNodes(const Tree& tree) const {
        std::vector<NodeIndex> parents;
        std::ranges::transform(tree.nodes(), std::back_inserter(parents),
                               std::bind_front(&Tree::parent, &tree));
        std::vector<BranchSupport> branches;
        std::ranges::transform(splitsOfNodes(parents, taxonOfNode_, shared_.size()),
                               std::back_inserter(branches),
                               std::bind_front(&SharedSplits::supportOf, this));
        return branches;
    }

    QStringList notes(const Tree& tree) const {
        QStringList notes{
            Text::tr(
                "Clades are matched by the %L1 of the tree's %L2 tips that the support also has.")
                .arg(shared_.size())
                .arg(tree.tipCount())};
        if (!absent_.isEmpty()) {
            notes << Text::tr("Taxa that are not in the dated tree (%1): %2.")
                         .arg(QString::number(absent_.size()), listOf(absent_));
        }
        return notes;
    }

private:
    /// Several splits can become one. It is at least as well supported as the best of them.
    void add(const Split& split, double value, double neutral) {
        TaxonSet side(shared_.size());
        for (std::size_t taxon = 0; taxon < shared_.size(); ++taxon) {
            if (split.contains(shared_[taxon])) {
                side.insert(taxon);
            }
        }
        if (const Split own = splitWithSide(side); !std::isnan(value) && !isTrivial(own)) {
            double& best = values_.try_emplace(own, value).first->second;
            best = std::max(best, value);
            if (value > neutral) {
                supported_.insert(own);
            }
        }
    }

    BranchSupport supportOf(const Split& split) const {
        if (isTrivial(split)) {
            return {};
        }
        if (!supported_.contains(split) &&
            !std::ranges::all_of(supported_, std::bind_front(areCompatible, std::cref(split)))) {
            return {Conflicting};
        }
        return values_.contains(split) ? BranchSupport{Measured, values_.at(split)}
                                       : BranchSupport{Unlisted};
    }

    std::vector<std::size_t> taxonOfNode_;
    std::vector<std::size_t> shared_;
    QStringList absent_;
    SplitValues values_;
    std::set<Split> supported_;
};

void setScale(LinkedSupport& linked) {
    using enum SupportMeasure;
    const double most = std::ranges::max(linked.branches, {}, &BranchSupport::value).value;
    if (linked.measure == Bremer || linked.measure == LogRatio) {
        linked.highest = std::floor(most) + 1;
        linked.usualCutOff = 1;
    } else if (linked.measure == BayesOdds) {
        linked.lowest = 1;
        linked.highest = 100;
        linked.usualCutOff = 3;
    } else {
        linked.highest = most > 1 ? std::max(most, 100.0) : 1; // Files may have percentages.
        linked.usualCutOff = isOptimal(linked.measure) ? 0.5 : linked.highest * 70 / 100;
    }
}

/// The splits of a polytomy share their node in the loaded tree, and go together.
NodeIndex wholeParent(const PreparedStudy& prepared, NodeIndex node) {
    const Tree& tree = prepared.data.tree;
    NodeIndex parent = tree.parent(node);
    while (parent > 0 &&
           prepared.sourceNodes[tree.parent(parent)] == prepared.sourceNodes[parent]) {
        parent = tree.parent(parent);
    }
    return parent;
}

QString rootRefusal(const Tree& tree, NodeIndex weak, const BranchSupport& support) {
    const QString advice =
        support.standing == Measured
            ? Text::tr("Lower the cut-off, choose another measure, or analyse one side of the root "
                       "alone.")
            : Text::tr("This measure does not support it at any cut-off. Check the tree's rooting, "
                       "choose another measure, or analyse one side of the root alone.");
    return Text::tr("A branch from the root is weak: the one to %1. Contracting it would make the "
                    "whole tree one unresolved clade, and leave nothing to analyse.")
               .arg(listOf(nodeNames(tree, tipsBelow(tree, weak)), 3)) +
           u' ' + advice;
}

} // namespace

std::vector<SupportMeasure> linkableMeasures(const Study& study, const SupportResults* results) {
    std::vector<SupportMeasure> measures =
        results != nullptr && study.tree ? results->measures() : std::vector<SupportMeasure>();
    if (study.tree && std::ranges::any_of(study.tree->tree.nodes(), [&](NodeIndex node) {
            return ownValue(*study.tree, node).has_value();
        })) {
        measures.push_back(SupportMeasure::OwnValues);
    }
    return measures;
}

LinkedSupport linkSupport(const Study& study, const PreparedStudy& prepared,
                          const SupportResults* results, SupportMeasure measure) {
    const Tree& loaded = study.tree->tree;
    LinkedSupport linked{measure};
    std::vector<BranchSupport> ofLoaded;
    if (measure == SupportMeasure::OwnValues) {
        for (const NodeIndex node : loaded.nodes()) {
            const std::optional<double> value = ownValue(*study.tree, node);
            ofLoaded.push_back({value ? Measured : Untested, value.value_or(0)});
            if (const std::optional<QString> note = noteOnLabel(loaded.name(node));
                value && note && linked.notes.isEmpty()) {
                linked.notes << *note;
            }
        }
    } else {
        const SharedSplits shared(loaded, *results, measure);
        ofLoaded = shared.supportOfNodes(loaded);
        linked.notes = shared.notes(loaded);
    }
    const Tree& tree = prepared.data.tree;
    for (const NodeIndex node : tree.nodes()) {
        const NodeIndex source = prepared.sourceNodes[node];
        const bool hasBranch = node > 0 && source != prepared.sourceNodes[tree.parent(node)];
        linked.branches.push_back(hasBranch ? ofLoaded[source] : BranchSupport());
    }
    setScale(linked);
    return linked;
}

CollapsePlan planCollapse(const PreparedStudy& prepared, const LinkedSupport& linked,
                          double cutOff) {
    const Tree& tree = prepared.data.tree;
    CollapsePlan plan;
    std::set<NodeIndex> parents;
    for (const NodeIndex node : tree.nodes()) {
        if (linked.branches[node].isWeak(cutOff)) {
            ++plan.weakCount;
            parents.insert(wholeParent(prepared, node));
            if (plan.refusal.isEmpty() && parents.contains(0)) {
                plan.refusal = rootRefusal(tree, node, linked.branches[node]);
            }
        }
    }
    for (const NodeIndex parent : parents) {
        if (plan.clades.empty() || parent >= tree.subtreeEnd(plan.clades.back())) {
            plan.clades.push_back(parent);
            for (const NodeIndex tip : tipsBelow(tree, parent)) {
                plan.speciesLost += prepared.data.compositions[tip].meanRichness();
            }
        }
    }
    return plan;
}

QString CollapsePlan::describe() const {
    if (!refusal.isEmpty()) {
        return refusal;
    }
    if (clades.empty()) {
        return Text::tr("No branch is weak at this cut-off, so there is nothing to collapse.");
    }
    return Text::tr("%Ln weak branch(es).", nullptr, static_cast<int>(weakCount)) + u' ' +
           Text::tr("%L1 species lose their placement, in %Ln unresolved clade(s).", nullptr,
                    static_cast<int>(clades.size()))
               .arg(speciesLost, 0, 'f', 0);
}

void CollapsePlan::applyTo(Study& study, const PreparedStudy& prepared) const {
    for (const NodeIndex clade : clades) {
        study.collapsedNodes.insert(prepared.sourceNodes[clade]);
    }
}

} // namespace cladewise
