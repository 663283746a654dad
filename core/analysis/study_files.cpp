#include "core/analysis/study_files.h"

#include <utility>

namespace cladewise {

void setTree(Study& study, std::shared_ptr<const TreeFile> tree) {
    study.tree = std::move(tree);
    study.droppedTips.clear();
    study.undatedTips = UndatedTips::Refuse;
    study.skipBadTrees = false;
    study.edits.clear();
    study.collapsedNodes.clear();
    study.collapsePolytomies = false;
    study.splitPolytomies = false;
    study.widenGroups = false;
    study.truth.reset();
}

void setStates(Study& study, std::shared_ptr<const TableFile> table) {
    study.states = std::move(table);
    study.coding = {};
    study.truth.reset();
    study.statesAreChecklist = false;
}

void setClassification(Study& study, std::shared_ptr<const TableFile> table) {
    study.classification = std::move(table);
    study.rank.clear();
    study.groupsOnlyLabel = false;
    study.widenGroups = false;
}

} // namespace cladewise
