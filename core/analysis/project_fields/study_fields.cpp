#include "core/analysis/project_fields/fields.h"
#include "core/formats/matrix_file.h"
#include "core/formats/tree_sample.h"
#include "core/tree/topology.h"

#include <QFileInfo>

#include <climits>

#include <unordered_map>

namespace cladewise::fields {
namespace {

/// A folder means nothing on another machine, and may name its user. A built-in file keeps its
/// path, by which an example is known.
QString portableName(const QString& path) {
    return path.startsWith(u":/") ? path : QFileInfo(path).fileName();
}

template <class File>
auto dataFile(std::shared_ptr<const File> (*parse)(const QByteArray&, const QString&)) {
    return [parse](JsonArchive& archive, std::shared_ptr<const File>& file) {
        QString name = file ? portableName(file->path) : QString();
        QByteArray bytes = file ? file->bytes : QByteArray();
        archive("name", name);
        archive("base64", bytes, base64);
        archive.require(!bytes.isEmpty());
        if (archive.isReading()) {
            file = parse(bytes, portableName(name));
        }
    };
}

/// The codec of a node, as the names of its first and last tips. Unlike its index, they do not
/// depend on how a release reads trees.
class NodeByTips {
public:
    explicit NodeByTips(const TreeFile* file) : file_(file) {}

    void operator()(JsonArchive& archive, NodeIndex& node) const {
        archive.require(file_ != nullptr && node < file_->tree.nodeCount());
        const Tree& tree = file_->tree;
        const std::span<const NodeIndex> tips = tipsBelow(tree, node);
        QStringList names{QString::fromStdString(tree.name(tips.front()))};
        if (tips.size() > 1) {
            names << QString::fromStdString(tree.name(tips.back()));
        }
        archive.transfer(names);
        if (archive.isReading()) {
            archive.require(names.size() == 1 || names.size() == 2);
            node = commonAncestor(tree, tipNamed(archive, names.front()),
                                  tipNamed(archive, names.back()));
        }
    }

private:
    NodeIndex tipNamed(const JsonArchive& archive, const QString& name) const {
        if (tips_.empty()) {
            for (const NodeIndex tip : file_->tree.tips()) {
                tips_.emplace(QString::fromStdString(file_->tree.name(tip)), tip);
            }
        }
        archive.require(tips_.contains(name));
        return tips_.at(name);
    }

    const TreeFile* file_;
    mutable std::unordered_map<QString, NodeIndex> tips_;
};

void composition(JsonArchive& archive, Composition& composition) {
    constexpr Within species{0, maxCladeRichness};
    archive("richness", composition.richness, Within{1, maxCladeRichness});
    archive("richness_spread", composition.richnessSpread, species);
    archive("known", composition.known, species);
    archive.require(composition.unknownCount() >= 0);
}

void coding(JsonArchive& archive, TraitCoding& coding) {
    archive("column", coding.column);
    archive("other_columns", coding.otherColumns);
    archive("state1", coding.state1);
    archive("threshold", coding.threshold);
    archive("absolute", coding.absolute);
    archive("unknown", coding.unknown);
    archive("state_names", coding.stateNames);
}

void nameMatch(JsonArchive& archive, QString& name, QString& tip) {
    archive("name", name);
    archive("tip", tip);
}

} // namespace

void dataFiles(JsonArchive& archive, DataFiles& files) {
    archive("trees", files.trees.items, dataFile(treeFromBytes));
    archive("tables", files.tables.items, dataFile(tableFromBytes));
    archive("matrices", files.matrices.items, dataFile(matrixFromBytes));
    archive("tree_samples", files.samples.items, dataFile(sampleFromBytes));
}

void study(DataFiles& files, JsonArchive& archive, Study& study) {
    using enum UndatedTips;
    const auto table = files.tables.reference();
    archive("tree", study.tree, files.trees.reference());
    archive("dropped_tips", study.droppedTips);
    archive("undated_tips", study.undatedTips,
            named<UndatedTips>({{Refuse, "refuse"}, {Drop, "drop"}, {Extend, "extend"}}));
    archive("skip_bad_trees", study.skipBadTrees);

    archive("states", study.states, table);
    archive("coding", study.coding, coding);
    archive("states_are_checklist", study.statesAreChecklist);
    archive("name_matches", study.nameMatches, entries<decltype(study.nameMatches)>(nameMatch));

    archive("clades", study.clades, table);
    archive("other_clades", study.otherClades, table);
    archive.require(std::ranges::count(study.otherClades, nullptr) == 0);
    archive("classification", study.classification, table);
    archive("rank", study.rank);
    archive("groups_only_label", study.groupsOnlyLabel);
    archive("widen_groups", study.widenGroups);

    const NodeByTips node(study.tree.get());
    archive("collapse_polytomies", study.collapsePolytomies);
    archive("split_polytomies", study.splitPolytomies);
    archive("collapsed_nodes", study.collapsedNodes, node);
    archive("edits", study.edits,
            entries<decltype(study.edits)>(
                [&](JsonArchive& edit, NodeIndex& edited, Composition& standsFor) {
                    edit("node", edited, node);
                    composition(edit, standsFor);
                }));
    archive("species_totals", study.speciesTotals, Within{0, INT_MAX});
    archive.require(study.speciesTotals.size() <= observedStateCount);
    archive("truth", study.truth, modelRates);
}

} // namespace cladewise::fields
