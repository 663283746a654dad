#include "core/analysis/alternatives.h"

#include "core/formats/input_text.h"
#include "core/tree/topology.h"

#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace cladewise {
namespace {

std::set<std::string> tipNames(const Tree& tree, NodeIndex node) {
    std::set<std::string> names;
    for (const NodeIndex tip : tipsBelow(tree, node)) {
        names.insert(tree.name(tip));
    }
    return names;
}

/// The node of `to` with the same tips as `node` of `from`, or noNode.
NodeIndex counterpart(const Tree& from, NodeIndex node, const Tree& to) {
    const std::set<std::string> names = tipNames(from, node);
    const auto tip = std::ranges::find_if(
        to.tips(), [&](NodeIndex candidate) { return names.contains(to.name(candidate)); });
    NodeIndex found = tip == to.tips().end() ? noNode : *tip;
    while (found != noNode && tipsBelow(to, found).size() < names.size()) {
        found = to.parent(found);
    }
    return found != noNode && tipNames(to, found) == names ? found : noNode;
}

/// `study` on another tree of its file. Adds a problem for each edit that has no place there.
Study onTree(const Study& study, const Tree& tree, std::vector<Problem>& problems) {
    const auto moved = [&](NodeIndex node) {
        const NodeIndex found = counterpart(study.tree->tree, node, tree);
        if (found == noNode) {
            QStringList tips;
            for (const std::string& name : tipNames(study.tree->tree, node)) {
                tips << QString::fromStdString(name);
            }
            problems.push_back(
                {Input::tr("This tree lacks a clade or tip that was edited in the first: %1.")
                     .arg(listOf(tips))});
        }
        return found;
    };
    Study result = study;
    result.tree = std::make_shared<const TreeFile>(TreeFile{study.tree->path, tree, {}, {}});
    result.collapsedNodes.clear();
    result.edits.clear();
    for (const NodeIndex node : study.collapsedNodes) {
        result.collapsedNodes.insert(moved(node));
    }
    for (const auto& [node, composition] : study.edits) {
        result.edits.emplace(moved(node), composition);
    }
    return result;
}

QString nameOf(const Study& study, std::size_t treeIndex, const TableFile* clades) {
    QStringList parts;
    if (!study.tree->otherTrees.empty() || study.otherClades.empty()) {
        parts << Input::tr("tree %1").arg(treeIndex + 1);
    }
    if (!study.otherClades.empty() && clades != nullptr) {
        parts << QFileInfo(clades->path).fileName();
    }
    return parts.join(u", ");
}

} // namespace

std::size_t alternativeCount(const Study& study) {
    return (1 + study.tree->otherTrees.size()) * (1 + study.otherClades.size());
}

Alternatives prepareAlternatives(const Study& study, const Workers& workers) {
    Alternatives alternatives;
    std::vector<Problem>& problems = alternatives.problems;
    const std::size_t count = alternativeCount(study);
    for (std::size_t index = 0; index < count && problems.empty(); ++index) {
        workers.throwIfStopped();
        const std::size_t tree = index / (1 + study.otherClades.size());
        const std::size_t table = index % (1 + study.otherClades.size());
        Study version =
            tree == 0 ? study : onTree(study, study.tree->otherTrees[tree - 1], problems);
        version.clades = table == 0 ? study.clades : study.otherClades[table - 1];

        PreparedStudy prepared = prepare(version);
        problems.insert(problems.end(), prepared.problems.begin(), prepared.problems.end());
        alternatives.dataSets.push_back(std::move(prepared.data));
        alternatives.names << nameOf(study, tree, version.clades.get());
    }
    if (count > 1) {
        for (Problem& problem : problems) {
            problem.message =
                Input::tr("With %1: %2").arg(alternatives.names.back(), problem.message);
        }
    }
    return alternatives;
}

} // namespace cladewise
