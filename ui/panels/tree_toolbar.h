#pragma once

#include "ui/document/document.h"
#include "ui/document/tip_selection.h"

#include <QWidget>

class QMenu;

class QBoxLayout;

namespace cladewise {

class TreeCanvas;

/// Controls for how a tree is shown: its display, zoom and search, and the views beside it.
class TreeToolbar : public QWidget {
    Q_OBJECT

public:
    TreeToolbar(Document& document, TreeCanvas& canvas, TipSelection& selection);

    /// All that it offers, for a menu.
    const QList<QAction*>& commands() const { return commands_; }
    /// Adds a button that shows or hides a view. The window remembers it by `key`.
    QAction* addToggle(const QString& key, const QString& text, const QString& explanation,
                       const QKeySequence& shortcut);

private:
    void beginGroup(QWidget* holder);
    QAction* addCommand(const QString& text, const QString& explanation,
                        const QKeySequence& shortcut);
    void addButton(QAction* action, const char* icon = nullptr);
    void addSeparator();
    /// A checkable action that gives a member of the display this value, or if unchecked `off`.
    template <typename Value>
    QAction* displayChoice(const QString& text, const QString& explanation,
                           Value TreeDisplay::* member, Value on, Value off);
    void addShapes();
    void addDisplayMenu();
    void listRanks(QMenu& menu);
    void addZoom();
    void addSearch();

    Document& document_;
    TreeCanvas& canvas_;
    TipSelection& selection_;
    QList<QAction*> commands_;
    QBoxLayout* group_ = nullptr; ///< Where buttons are being added.
};

} // namespace cladewise
