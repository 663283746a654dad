#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QMenu;

namespace cladewise {

class NodeEdits;
class TreeView;

/// The document's tree, edited by clicking on it. Its actions() zoom it.
class TreePanel : public QWidget {
    Q_OBJECT

public:
    explicit TreePanel(Document& document);

private:
    QWidget* zoomButton(const QString& icon, const QString& text, const QKeySequence& shortcut,
                        void (TreeView::*zoom)());
    QString census() const;
    void editNode(NodeIndex node, QPoint globalPosition);
    void addStateChoices(QMenu& menu, const NodeEdits& edits, const Composition& current) const;

    Document& document_;
    TreeView* view_;
    std::weak_ptr<const TreeFile> shownTree_;
};

} // namespace cladewise
