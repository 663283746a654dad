#pragma once

#include "ui/document/document.h"

#include <QCoreApplication>

namespace cladewise {

/// The undoable edits of one node of the prepared tree. Make it only while the document is
/// prepared. It keeps the node's place in the loaded tree, which edits do not move.
class NodeEdits {
    Q_DECLARE_TR_FUNCTIONS(cladewise::NodeEdits)

public:
    NodeEdits(Document& document, NodeIndex preparedNode);

    bool isCollapsed() const { return document_->study().collapsedNodes.contains(node_); }
    bool isEdited() const { return document_->study().edits.contains(node_); }
    /// Whether a clade stands in for branches of the loaded tree, whatever collapsed them.
    bool hidesBranches() const { return !tree_->tree.isTip(node_); }

    void setComposition(const Composition& composition) const;
    void revert() const;
    void collapse() const;
    void expand() const;

private:
    void change(const QString& name, const std::function<void(Study&)>& edit) const;

    Document* document_;
    std::shared_ptr<const TreeFile> tree_;
    NodeIndex node_;
};

/// Edits made in the tree view, which no file holds.
std::size_t manualEditCount(const Study& study);

} // namespace cladewise
