#include "ui/panels/tree_panel.h"

#include "ui/document/node_edits.h"
#include "ui/panels/bindings.h"
#include "ui/panels/clade_dialog.h"
#include "ui/panels/tree_view.h"
#include "ui/widgets/parts.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace cladewise {

TreePanel::TreePanel(Document& document) : document_(document), view_(new TreeView) {
    connect(view_, &TreeView::nodeClicked, this, &TreePanel::editNode);

    QLabel* counts = textLabel();
    QLabel* hint = hintLabel(tr("Click a tip to edit it, or a node to collapse it."));
    hint->setWordWrap(false);
    counts->setWordWrap(false);
    auto* footer = new QWidget;
    setRole(footer, "footer");
    footer->setLayout(row({counts, nullptr, hint,
                           zoomButton(QStringLiteral("zoom-out"), tr("Zoom &Out"),
                                      QKeySequence::ZoomOut, &TreeView::zoomOut),
                           zoomButton(QStringLiteral("zoom-in"), tr("Zoom &In"),
                                      QKeySequence::ZoomIn, &TreeView::zoomIn),
                           zoomButton({}, tr("&Whole Tree"), tr("Ctrl+0"), &TreeView::zoomToFit),
                           zoomButton({}, tr("&Names"), tr("Ctrl+L"), &TreeView::zoomToNames)}));
    footer->layout()->setContentsMargins(18, 4, 8, 4);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(view_, 1);
    layout->addWidget(footer);

    follow(document, this, [=, this] {
        if (document_.study().tree != shownTree_.lock()) {
            shownTree_ = document_.study().tree;
            view_->zoomToFit();
        }
        view_->setStudy(document_.prepared());
        footer->setVisible(document_.prepared() != nullptr);
        counts->setText(census());
    });
}

QWidget* TreePanel::zoomButton(const QString& icon, const QString& text,
                               const QKeySequence& shortcut, void (TreeView::*zoom)()) {
    QAction* action = addAction(text, shortcut);
    connect(action, &QAction::triggered, view_, zoom);
    action->setToolTip(
        tr("%1 (%2)").arg(action->toolTip(), shortcut.toString(QKeySequence::NativeText)));
    if (!icon.isEmpty()) {
        action->setIcon(themeIcon(icon));
    }
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    return button;
}

QString TreePanel::census() const {
    if (!document_.prepared()) {
        return {};
    }
    const DataSet& shown = document_.prepared()->data;
    double fewest = 0;
    double most = 0;
    int clades = 0;
    for (const NodeIndex tip : shown.tree.tips()) {
        fewest += shown.compositions[tip].richness;
        most += shown.compositions[tip].maxRichness();
        clades += shown.compositions[tip].isClade() ? 1 : 0;
    }
    QStringList parts{tr("%1 species").arg(Labels::count(fewest, most))};
    if (clades > 0) {
        parts << tr("%Ln tip(s)", nullptr, static_cast<int>(shown.tree.tipCount()))
              << tr("%Ln clade(s)", nullptr, clades);
    }
    if (const std::size_t edits = manualEditCount(document_.study()); edits > 0) {
        parts << tr("%Ln edit(s)", nullptr, static_cast<int>(edits));
    }
    return parts.join(QStringLiteral(" · "));
}

void TreePanel::editNode(NodeIndex node, QPoint globalPosition) {
    if (!document_.isPrepared()) {
        return; // The click was on a tree that is about to be redrawn.
    }
    const NodeEdits edits(document_, node);
    const PreparedStudy& study = *document_.prepared();
    if (!study.data.tree.isTip(node)) {
        edits.collapse();
        return;
    }

    const Composition composition = study.data.compositions[node];
    const QString name = Labels::taxon(study.data.tree.name(node));
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setAttribute(Qt::WA_NoMouseReplay); // A click that dismisses it must edit nothing.
    menu->addAction(plainMenuText(name))->setEnabled(false);
    menu->addSeparator();
    if (!composition.isClade()) {
        addStateChoices(*menu, edits, composition);
    }
    menu->addAction(composition.isClade() ? tr("Edit Clade…") : tr("Make a Clade…"), this,
                    [=, this, stateNames = study.stateNames] {
                        auto* dialog = new CladeDialog(name, composition, stateNames, this);
                        connect(dialog, &QDialog::accepted, this,
                                [=] { edits.setComposition(dialog->composition()); });
                        dialog->open();
                    });
    if (edits.isCollapsed()) {
        menu->addAction(tr("Expand"), this, [edits] { edits.expand(); });
    } else if (edits.hidesBranches()) {
        menu->addAction(tr("Collapsed as a polytomy or a group"))->setEnabled(false);
    }
    if (edits.isEdited()) {
        menu->addAction(tr("Revert to the Tables"), this, [edits] { edits.revert(); });
    }
    menu->popup(globalPosition);
}

void TreePanel::addStateChoices(QMenu& menu, const NodeEdits& edits,
                                const Composition& current) const {
    auto* group = new QActionGroup(&menu);
    for (const Composition& species :
         {Composition::speciesInState(0), Composition::speciesInState(1), Composition()}) {
        QAction* action = menu.addAction(
            plainMenuText(Labels::composition(species, document_.prepared()->stateNames)));
        action->setActionGroup(group);
        action->setCheckable(true);
        action->setChecked(species == current);
        if (species != current) {
            connect(action, &QAction::triggered, this, [=] { edits.setComposition(species); });
        }
    }
    menu.addSeparator();
}

} // namespace cladewise
