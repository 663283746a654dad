#include "ui/panels/tree_toolbar.h"

#include "ui/panels/bindings.h"
#include "ui/panels/tree_canvas.h"
#include "ui/panels/tree_search.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/wrapping_bar.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace cladewise {

TreeToolbar::TreeToolbar(Document& document, TreeCanvas& canvas, TipSelection& selection)
    : document_(document), canvas_(canvas), selection_(selection) {
    setRole(this, "header");
    auto* looks = new QWidget;
    auto* tools = new QWidget;
    setLayout(row({new WrappingBar(looks, tools)}));
    layout()->setContentsMargins(8, 4, 8, 4);
    beginGroup(looks);
    addShapes();
    addDisplayMenu();
    addSeparator();
    addZoom();
    addSeparator();
    beginGroup(tools);
    addSearch();
    addSeparator();
}

void TreeToolbar::beginGroup(QWidget* holder) {
    group_ = row({});
    group_->setSpacing(2);
    holder->setLayout(group_);
}

QAction* TreeToolbar::addToggle(const QString& key, const QString& text, const QString& explanation,
                                const QKeySequence& shortcut) {
    QAction* action = addCommand(text, explanation, shortcut);
    action->setObjectName(key);
    action->setCheckable(true);
    addButton(action);
    return action;
}

QAction* TreeToolbar::addCommand(const QString& text, const QString& explanation,
                                 const QKeySequence& shortcut) {
    auto* action = new QAction(text, this);
    action->setShortcut(shortcut);
    action->setToolTip(
        plainToolTip(tr("%1 (%2)").arg(explanation, shortcut.toString(QKeySequence::NativeText))));
    commands_ << action;
    return action;
}

void TreeToolbar::addButton(QAction* action, const char* icon) {
    if (icon != nullptr) {
        action->setIcon(themeIcon(QString::fromLatin1(icon)));
    }
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAccessibleName(action->iconText());
    group_->addWidget(button);
}

void TreeToolbar::addSeparator() {
    auto* separator = new QAction(this);
    separator->setSeparator(true);
    commands_ << separator;
    group_->addSpacing(10);
}

template <typename Value>
QAction* TreeToolbar::displayChoice(const QString& text, const QString& explanation,
                                    Value TreeDisplay::* member, Value on, Value off) {
    auto* action = new QAction(text, this);
    action->setToolTip(plainToolTip(explanation));
    action->setCheckable(true);
    const auto refresh = [=, this] {
        action->setChecked(document_.project().treeDisplay.*member == on);
    };
    connect(action, &QAction::triggered, this, [=, this](bool isChecked) {
        document_.change(action->iconText(), [&](Project& project) {
            project.treeDisplay.*member = isChecked ? on : off;
        });
        refresh();
    });
    follow(document_, this, refresh);
    return action;
}

void TreeToolbar::addShapes() {
    auto* group = new QActionGroup(this);
    const auto add = [&](const QString& text, const QString& explanation, TreeShape shape) {
        QAction* action = displayChoice(text, explanation, &TreeDisplay::shape, shape, shape);
        commands_ << group->addAction(action);
        addButton(action);
    };
    add(tr("Rectangular"), tr("Draw time from left to right."), TreeShape::Rectangular);
    add(tr("Fan"), tr("Draw the root in the middle, and the tips in a circle."), TreeShape::Fan);
}

void TreeToolbar::addDisplayMenu() {
    auto* menu = new QMenu(tr("Tree &Display"), this);
    menu->setToolTipsVisible(true);
    auto* ladders = new QActionGroup(this);
    const auto addLadder = [&](const QString& text, const QString& explanation, Ladder ladder) {
        menu->addAction(ladders->addAction(
            displayChoice(text, explanation, &TreeDisplay::ladder, ladder, ladder)));
    };
    addLadder(tr("Order of the &File"), tr("Draw the tips as the tree's file lists them."),
              Ladder::None);
    addLadder(tr("Ladderise, &Small Clades First"),
              tr("At each node, draw the branch with fewest tips first."), Ladder::SmallFirst);
    addLadder(tr("Ladderise, &Large Clades First"),
              tr("At each node, draw the branch with most tips first."), Ladder::LargeFirst);
    menu->addSeparator();
    menu->addAction(displayChoice(tr("&Tip Names"), tr("Name the tips, where there is room."),
                                  &TreeDisplay::namesTips, true, false));
    QAction* groups =
        displayChoice(tr("&Group Names"), tr("Bracket and name the groups of the classification."),
                      &TreeDisplay::namesGroups, true, false);
    menu->addAction(groups);
    QMenu* ranks = menu->addMenu(tr("&Rank of the Groups"));
    connect(ranks, &QMenu::aboutToShow, this, [this, ranks] { listRanks(*ranks); });
    follow(document_, this, [=, this] {
        const qsizetype count = document_.prepared() ? document_.prepared()->ranks.size() : 0;
        groups->setEnabled(count > 0);
        ranks->menuAction()->setVisible(count > 1);
    });
    commands_ << menu->menuAction();

    auto* button = new QToolButton;
    button->setText(tr("Display ▾"));
    button->setAccessibleName(tr("Display"));
    button->setToolTip(tr("Ladderise the tree, and choose its labels."));
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    group_->addWidget(button);
}

void TreeToolbar::listRanks(QMenu& menu) {
    menu.clear();
    if (!canvas_.scene()) {
        return;
    }
    const PreparedStudy& study = canvas_.scene()->study();
    for (std::size_t rank = 0; rank < study.groups.size(); ++rank) {
        const QString name = study.ranks.at(static_cast<qsizetype>(rank));
        QAction* action = menu.addAction(plainMenuText(name), this, [this, name] {
            document_.change(tr("Rank of the Groups"),
                             [&](Project& project) { project.treeDisplay.groupRank = name; });
        });
        action->setCheckable(true);
        action->setChecked(&study.groups[rank] == canvas_.scene()->tipGroups());
    }
}

void TreeToolbar::addZoom() {
    constexpr double step = TreeCanvas::zoomStep;
    const auto add = [this](QAction* action, const char* icon, const std::function<void()>& zoom) {
        connect(action, &QAction::triggered, this, zoom);
        addButton(action, icon);
        return action;
    };
    // About the selection if it is in view, since the middle of a fan holds no tips.
    const auto zoomRows = [this](double factor) {
        const NodeIndex tip = selection_.current();
        const bool isInView =
            tip != noNode && canvas_.frame().body.contains(canvas_.positionOf(tip));
        canvas_.zoomRows(factor,
                         isInView ? std::optional<QPointF>(canvas_.positionOf(tip)) : std::nullopt);
    };
    add(addCommand(tr("Zoom &Out"), tr("Bring the tips closer together"), QKeySequence::ZoomOut),
        "zoom-out", [=] { zoomRows(1 / step); });
    QAction* zoomIn =
        add(addCommand(tr("Zoom &In"), tr("Spread the tips apart"), QKeySequence::ZoomIn),
            "zoom-in", [=] { zoomRows(step); });
    zoomIn->setShortcuts({zoomIn->shortcut(), tr("Ctrl+=")});
    add(addCommand(tr("Shrink Time"), tr("Shorten the branches"), tr("Ctrl+[")), "time-shrink",
        [this] { canvas_.zoomTime(1 / step); });
    add(addCommand(tr("Stretch Time"), tr("Lengthen the branches"), tr("Ctrl+]")), "time-stretch",
        [this] { canvas_.zoomTime(step); });
    add(addCommand(tr("&Whole Tree"), tr("Fit the whole tree in the view"), tr("Ctrl+0")), nullptr,
        [this] { canvas_.zoomToFit(); });
    add(addCommand(tr("&Names"), tr("Zoom until every tip has its name"), tr("Ctrl+L")), nullptr,
        [this] { canvas_.zoomToNames(selection_.current()); });
}

void TreeToolbar::addSearch() {
    auto* search = new TreeSearch(canvas_, selection_);
    group_->addWidget(search);
    connect(addCommand(tr("&Find Species"), search->placeholderText(), QKeySequence::Find),
            &QAction::triggered, search, [search] {
                search->setFocus();
                search->selectAll();
            });
    connect(addCommand(tr("Find Next"), tr("Go to the next tip found"), tr("F3")),
            &QAction::triggered, search, [search] { search->visitNext(false); });
}

} // namespace cladewise
