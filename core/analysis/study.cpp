#include "core/analysis/study.h"

#include "core/analysis/preparation/checklist.h"
#include "core/analysis/preparation/clade_names.h"
#include "core/analysis/preparation/clade_table.h"
#include "core/analysis/preparation/classification.h"
#include "core/analysis/preparation/data_checks.h"
#include "core/data/pooling.h"
#include "core/formats/input_text.h"
#include "core/tree/topology.h"

#include <algorithm>
#include <utility>

namespace cladewise {
namespace {

/// Applies a study's tables, choices and edits to its tree. Later steps override earlier ones.
class Preparation {
public:
    explicit Preparation(const Study& study)
        : study_(study), tree_(study.tree->tree), census_(tree_) {}

    PreparedStudy run() && {
        NameIndex names(tree_);
        const Classification classification(study_, names, findings_);
        readStates(names, classification);
        classification.apply(traits_, census_, names, findings_);
        markCollapsedNodes();
        placeChecklist(classification);
        if (study_.clades) {
            cladeTable_ = readCladeTable(*study_.clades, names, findings_);
        }

        const std::vector<Composition> totals = sumUp();
        CollapsedTree collapsed = collapse(tree_, nameClades(tree_, census_));
        DataSet data{std::move(collapsed.tree), {}};
        for (const NodeIndex node : data.tree.nodes()) {
            data.compositions.push_back(data.tree.isTip(node) ? totals[collapsed.sourceNodes[node]]
                                                              : Composition{});
        }
        reportMissingStates(data, collapsed.sourceNodes);
        checkDataSet(data, findings_);

        return {.data = std::move(data),
                .sourceNodes = std::move(collapsed.sourceNodes),
                .stateNames = traits_.stateNames,
                .traitColumn = traits_.column,
                .traitColumns = traits_.columns,
                .traitValues = traits_.values,
                .ranks = classification.ranks(),
                .notes = study_.tree->notes + findings_.notes,
                .problems = std::move(findings_.problems)};
    }

private:
    void readStates(const NameIndex& tips, const Classification& classification) {
        if (!study_.states) {
            return;
        }
        if (study_.statesAreChecklist) {
            genera_.emplace(tree_);
        }
        const auto isAlsoWanted = [&](const QString& name) {
            return classification.countsAbsent(name) || (genera_ && genera_->find(name) != nullptr);
        };
        traits_ = readTraits(study_, tips, isAlsoWanted, findings_);
        for (const Species& species : traits_.species) {
            if (species.tip != noNode) {
                census_.species[species.tip] = species.composition;
                census_.described[species.tip] = true;
            }
        }
        if (!traits_.unrecognised.isEmpty()) {
            const QString message =
                genera_ ? Input::tr("Species whose genus has no tip are left out (%1): %2.")
                        : Input::tr("Rows that match no tip are left out (%1): %2.");
            findings_.note(aboutFile(study_.states->path,
                                     message.arg(QString::number(traits_.unrecognised.size()),
                                                 listOf(traits_.unrecognised))));
            suggestChecklist();
        }
    }

    /// A stray row or two are misspellings; more rows than there are tips are a checklist.
    void suggestChecklist() {
        if (genera_ || traits_.unrecognised.size() < std::ssize(tree_.tips())) {
            return;
        }
        const Genera genera(tree_);
        const auto hasGenus = [&](const QString& name) { return genera.find(name) != nullptr; };
        if (std::ranges::any_of(traits_.unrecognised, hasGenus)) {
            findings_.note(Input::tr(
                "If the table is read as a checklist, such species join the tip of their genus."));
        }
    }

    void markCollapsedNodes() {
        for (const NodeIndex node : study_.collapsedNodes) {
            if (node < tree_.nodeCount() && !tree_.isTip(node)) {
                census_.clades.try_emplace(node);
            }
        }
        if (!study_.collapsePolytomies) {
            return;
        }
        const std::vector<bool> alreadyCollapsed = census_.insideClades(tree_);
        std::size_t cladeCount = 0;
        std::size_t tipCount = 0;
        NodeIndex previousEnd = 1; // Spares the root, whose collapse would leave no tree.
        for (const NodeIndex node : polytomies(tree_)) {
            if (node >= previousEnd && !alreadyCollapsed[node]) {
                census_.clades.try_emplace(node);
                previousEnd = tree_.subtreeEnd(node);
                ++cladeCount;
                tipCount += tipsBelow(tree_, node).size();
            }
        }
        if (cladeCount > 0) {
            findings_.note(Input::tr("Polytomies are collapsed into unresolved clades (%1), which "
                                     "take the place of %2 tips.")
                               .arg(cladeCount)
                               .arg(tipCount));
        }
    }

    void placeChecklist(const Classification& classification) {
        if (!genera_ || !traits_.complete) {
            return;
        }
        std::vector<Species> absent = traits_.species;
        std::erase_if(absent, [&](const Species& species) {
            return species.tip != noNode || classification.countsAbsent(species.name);
        });
        placeByGenus(study_, *genera_, absent, census_, findings_);
    }

    /// Each node's composition, were it a tip.
    std::vector<Composition> sumUp() {
        const std::vector<bool> insideClades = census_.insideClades(tree_);
        std::vector<Composition> totals = census_.species;
        bool rangesAdded = false;
        for (NodeIndex node = tree_.nodeCount(); node-- > 0;) {
            applyOverrides(node, totals[node]);
            if (const NodeIndex parent = tree_.parent(node); node > 0 && insideClades[parent]) {
                rangesAdded |= totals[parent].richnessSpread > 0 && totals[node].richnessSpread > 0;
                totals[parent] = pooled(totals[parent], totals[node]);
            }
        }
        if (rangesAdded) {
            findings_.note(Input::tr("A collapsed clade holds several ranges of richness. Every "
                                     "total from the lowest to the highest counts as equally "
                                     "likely."));
        }
        return totals;
    }

    void applyOverrides(NodeIndex node, Composition& total) {
        if (const auto row = cladeTable_.clades.find(node); row != cladeTable_.clades.end()) {
            const auto known = cladeTable_.hasStateCounts ? row->second.known : total.known;
            total = row->second;
            total.known = known;
            census_.described[node] = true;
        } else if (!tree_.isTip(node) && census_.species[node].richness > 0) {
            noteDoubleCounting(node);
        }
        const auto edit = study_.edits.find(node);
        if (edit != study_.edits.end() && (tree_.isTip(node) || census_.clades.contains(node))) {
            total = edit->second;
            census_.described[node] = true;
        }
    }

    /// Species added to a group may be those that a row of the clade table already counts.
    void noteDoubleCounting(NodeIndex group) {
        const auto row = cladeTable_.clades.upper_bound(group);
        if (row != cladeTable_.clades.end() && row->first < tree_.subtreeEnd(group)) {
            findings_.note(aboutFile(
                study_.clades->path,
                Input::tr("%1 lies in a group that also gains species missing from the tree. Check "
                          "that none is counted twice.")
                    .arg(nodeName(tree_, row->first))));
        }
    }

    void reportMissingStates(const DataSet& data, const std::vector<NodeIndex>& sourceNodes) {
        if (!study_.states) {
            const auto needsState = [&](NodeIndex tip) {
                return !data.compositions[tip].isClade() && !census_.described[sourceNodes[tip]];
            };
            if (std::ranges::any_of(data.tree.tips(), needsState)) {
                findings_.problem(Input::tr("The tips need states, from a table of the trait."),
                                  Problem::Remedy::LoadStates);
            }
            return;
        }
        std::vector<NodeIndex> withoutRow = tree_.tips();
        std::erase_if(withoutRow, [&](NodeIndex tip) { return census_.described[tip]; });
        if (traits_.complete && !withoutRow.empty()) {
            findings_.note(aboutFile(study_.states->path,
                                     Input::tr("Tips without a row have an unknown state (%1): %2.")
                                         .arg(QString::number(withoutRow.size()),
                                              listOf(nodeNames(tree_, withoutRow)))));
        }
    }

    const Study& study_;
    const Tree& tree_;
    Census census_;
    Findings findings_;
    Traits traits_;
    std::optional<Genera> genera_; ///< Set if the states are a checklist.
    CladeTable cladeTable_;
};

} // namespace

PreparedStudy prepare(const Study& study) {
    return Preparation(study).run();
}

} // namespace cladewise
