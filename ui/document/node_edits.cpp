#include "ui/document/node_edits.h"

namespace cladewise {

NodeEdits::NodeEdits(Document& document, NodeIndex preparedNode)
    : document_(&document), tree_(document.study().tree),
      node_(document.prepared()->sourceNodes[preparedNode]) {}

void NodeEdits::setComposition(const Composition& composition) const {
    change(composition.isClade() ? tr("Edit Clade") : tr("Set State"),
           [&](Study& study) { study.edits[node_] = composition; });
}

void NodeEdits::revert() const {
    change(tr("Revert Tip"), [this](Study& study) { study.edits.erase(node_); });
}

void NodeEdits::collapse() const {
    change(tr("Collapse Clade"), [this](Study& study) { study.collapsedNodes.insert(node_); });
}

void NodeEdits::expand() const {
    change(tr("Expand Clade"), [this](Study& study) {
        study.collapsedNodes.erase(node_);
        study.edits.erase(node_);
    });
}

void NodeEdits::change(const QString& name, const std::function<void(Study&)>& edit) const {
    // Another tree may have finished loading while a menu or dialog was open.
    if (document_->study().tree == tree_) {
        document_->change(name, [&](Project& project) { edit(project.study); });
    }
}

std::size_t manualEditCount(const Study& study) {
    return study.edits.size() + study.collapsedNodes.size();
}

} // namespace cladewise
