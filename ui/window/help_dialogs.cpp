#include "ui/window/help_dialogs.h"

#include "ui/document/examples.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>

#include <algorithm>
#include <vector>

namespace cladewise {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

struct Shortcut {
    QString name;
    QKeySequence keys;
};

/// Those of its submenus too.
std::vector<Shortcut> shortcutsIn(const QMenu& menu) {
    std::vector<Shortcut> shortcuts;
    for (const QAction* action : menu.actions()) {
        shortcuts.push_back({action->iconText(), action->shortcut()});
        if (const QMenu* submenu = QMenu::menuInAction(action)) {
            for (const QAction* inner : submenu->actions()) {
                shortcuts.push_back({Text::tr("%1 ▸ %2").arg(action->iconText(), inner->iconText()),
                                     inner->shortcut()});
            }
        }
    }
    std::erase_if(shortcuts, [](const Shortcut& shortcut) { return shortcut.keys.isEmpty(); });
    return shortcuts;
}

} // namespace

void showShortcuts(QMainWindow& window) {
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("Keyboard Shortcuts"));
    auto* layout = new QVBoxLayout(dialog);
    QHBoxLayout* columns = row({});
    columns->setSpacing(36);
    layout->addLayout(columns);

    constexpr int rowsInColumn = 22;
    QFormLayout* column = nullptr;
    for (const QAction* title : window.menuBar()->actions()) {
        const std::vector<Shortcut> shortcuts = shortcutsIn(*QMenu::menuInAction(title));
        if (column == nullptr || column->rowCount() + std::ssize(shortcuts) > rowsInColumn) {
            column = form();
            columns->addLayout(column);
        }
        column->addRow(headingLabel(title->iconText()));
        for (const Shortcut& shortcut : shortcuts) {
            QLabel* name = textLabel(shortcut.name);
            QLabel* keys = hintLabel(shortcut.keys.toString(QKeySequence::NativeText));
            for (QLabel* label : {name, keys}) {
                label->setWordWrap(false);
                label->setMinimumWidth(0);
            }
            column->addRow(name, keys);
        }
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    layout->addWidget(buttons);
    dialog->open();
}

void showAbout(QMainWindow& window) {
    QStringList credits;
    std::ranges::transform(examples, std::back_inserter(credits),
                           [](Example example) { return describe(example).credit; });
    credits.removeDuplicates();
    QMessageBox::about(
        &window, Text::tr("About Cladewise"),
        Text::tr(
            "<h3>Cladewise %1</h3><p>Trait-dependent speciation and extinction (BiSSE) on "
            "incomplete trees.</p><p>The methods are those of FitzJohn, Maddison and Otto "
            "(2009), <i>Estimating trait-dependent speciation and extinction rates from "
            "incompletely resolved phylogenies</i>, and of Wheeler (2010), <i>Distinctions between "
            "optimal and expected support</i>.</p><p>%2</p><p>Free software under the GNU "
            "General Public License, version 3. Built with Qt.</p>")
            .arg(QStringLiteral(CLADEWISE_VERSION), credits.join(u' ')));
}

} // namespace cladewise
