#include "tests/common/shared_data.h"
#include "tests/ui/window_driver.h"
#include "ui/widgets/parts.h"
#include "ui/window/appearance.h"

#include <QAbstractSlider>
#include <QAccessible>
#include <QClipboard>
#include <QHeaderView>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSplitter>
#include <QTabBar>

using namespace cladewise;
using namespace cladewise::test;

namespace {

template <class... Kinds>
bool isAny(const QObject* object) {
    return (qobject_cast<const Kinds*>(object) || ...);
}

/// Not the parts that Qt builds a control from.
QList<QWidget*> controlsIn(const QWidget& window) {
    QList<QWidget*> controls = window.findChildren<QWidget*>();
    controls.removeIf([&](const QWidget* widget) {
        const bool isControl =
            isAny<QAbstractButton, QLineEdit, QComboBox, QAbstractSpinBox, QAbstractSlider,
                  QAbstractItemView, QPlainTextEdit, QTabBar>(widget) ||
            (widget->focusPolicy() & Qt::TabFocus) != 0;
        const bool isPart =
            isAny<QScrollBar, QHeaderView>(widget) ||
            isAny<QComboBox, QAbstractSpinBox, QLineEdit, QAbstractScrollArea, QMenuBar>(
                widget->parent());
        return !isControl || isPart || !widget->isVisible() || widget->window() != &window;
    });
    return controls;
}

QSet<QWidget*> reachedByTab(QWidget& window) {
    window.activateWindow();
    WindowDriver::waitUntil([&] { return window.isActiveWindow(); }, "the focus");
    QSet<QWidget*> reached;
    for (qsizetype press = 0; press < 2 * controlsIn(window).size() + 2; ++press) {
        QTest::keyClick(window.windowHandle(), Qt::Key_Tab);
        reached << window.focusWidget();
    }
    return reached;
}

/// What keeps each control from users of a keyboard or a screen reader, or leaves it unexplained.
QStringList faultsIn(QWidget& window) {
    const QSet<QWidget*> reached = reachedByTab(window);
    QStringList faults;
    for (QWidget* control : controlsIn(window)) {
        QString name = control->accessibleName();
        if (name.isEmpty()) {
            name = QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name);
        }
        const auto require = [&](bool condition, const QString& fault) {
            if (!condition) {
                faults << QString("%1 “%2” in %3 %4")
                              .arg(control->metaObject()->className(), name,
                                   control->parent()->metaObject()->className(), fault);
            }
        };
        const auto* button = qobject_cast<QAbstractButton*>(control);
        const bool isReachedByArrows = button != nullptr && button->autoExclusive();
        require(!name.isEmpty(), "has no accessible name");
        require(!control->toolTip().isEmpty() || isAny<QTabBar, QAbstractScrollArea>(control) ||
                    control->parent()->inherits("QDialogButtonBox"),
                "has no tooltip");
        require(reached.contains(control) || !control->isEnabled() || isReachedByArrows,
                "cannot be reached with Tab");
    }
    return faults;
}

/// 1280 x 720, less a title bar and a task bar.
bool fitsASmallDisplay(const QWidget& window) {
    return window.minimumSizeHint().width() <= 1280 && window.minimumSizeHint().height() <= 660;
}

double contrast(const QColor& one, const QColor& other) {
    const auto luminance = [](const QColor& colour) { // As WCAG 2 defines it, plus 0.05.
        const auto linear = [](double c) {
            return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF()) + 0.05;
    };
    return std::max(luminance(one), luminance(other)) / std::min(luminance(one), luminance(other));
}

} // namespace

class WindowHabitsTest : public QObject {
    Q_OBJECT

    /// With every kind of file and result, and no run about to start.
    static void openFullProject(WindowDriver& user) {
        user.open({sourcePath("tests/fixtures/version-1.cladewise")});
        user.window.document().change("Stay",
                                      [](Project& project) { project.followsEdits = false; });
        user.window.runner().job().stop();
        user.waitForRunState(McmcJob::State::Idle);
    }

private slots:
    void initTestCase() {
        QLocale::setDefault(QLocale(QLocale::English));
        setUpAppearance();
    }

    void everyControlIsNamedExplainedAndReachable() {
        WindowDriver user;
        QStringList faults = faultsIn(user.window);
        openFullProject(user);
        for (const char* step : {"Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4"}) {
            user.press({step});
            QVERIFY(controlsIn(user.window).size() > 8);
            faults << faultsIn(user.window);
        }
        user.press({"Ctrl+1"});
        user.press({"Ctrl+T"});
        faults << faultsIn(user.window);
        const auto inspectDialog = [&] {
            auto* dialog = user.find<QDialog>();
            faults << faultsIn(*dialog);
            if (!fitsASmallDisplay(*dialog)) {
                faults << dialog->windowTitle() + " is too large";
            }
            dialog->reject();
        };
        for (const char* entry : {"Command Line…", "Keyboard Shortcuts", "Posteriors…"}) {
            user.trigger(entry);
            inspectDialog();
        }
        for (const char* button : {"Preview…", "Drop Tips…"}) {
            user.click(button);
            inspectDialog();
        }
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable('\n' + faults.join('\n')));
    }

    void noTwoActionsShareAKey() {
        WindowDriver user;
        QMap<QKeySequence, const QAction*> owners;
        for (QMenu* menu : user.window.findChildren<QMenu*>()) {
            QSet<QKeySequence> mnemonics;
            for (const QAction* action : menu->actions()) {
                const QKeySequence letter = QKeySequence::mnemonic(action->text());
                QVERIFY2(letter.isEmpty() || !mnemonics.contains(letter),
                         qPrintable(action->text()));
                mnemonics << letter;
                for (const QKeySequence& keys : action->shortcuts()) {
                    QVERIFY2(owners.value(keys, action) == action, qPrintable(action->text()));
                    owners[keys] = action;
                }
            }
        }
        QVERIFY(owners.size() > 15);
    }

    void theEditMenuActsOnWhatHasTheFocus() {
        WindowDriver user;
        QGuiApplication::clipboard()->setText("((A:1,B:1):1,C:2);");
        user.press(QKeySequence::Paste);
        QGuiApplication::clipboard()->setText("A\tyes\nB\tno\nC\tno\n");
        user.trigger("Paste");
        user.settle();
        QVERIFY(user.find<QAbstractButton>("Run")->isEnabled());

        user.press({"Ctrl+3"});
        user.find<QLineEdit>("Chains")->setFocus();
        user.trigger("Select All");
        user.trigger("Copy");
        QCOMPARE(QGuiApplication::clipboard()->text(), "4");
    }

    void everyScreenFitsASmallDisplay() {
        WindowDriver user;
        openFullProject(user);
        user.trigger("Species Table");
        user.trigger("Lineages");
        user.settle();
        QVERIFY(fitsASmallDisplay(user.window));
    }

    void everyExampleCanRun() {
        for (const Example example : examples) {
            WindowDriver user;
            user.click(describe(example).action);
            QVERIFY(user.window.showPage(u"data"));
            QVERIFY(user.find<QAbstractButton>("Run")->isEnabled());
            QVERIFY(user.shows(describe(example).credit));
        }
    }

    void bothThemesAreLegibleOnEveryScreen() {
        WindowDriver user;
        openFullProject(user);
        for (const auto& [entry, theme] :
             {std::pair("Dark", Theme::Dark), {"Light", Theme::Light}}) {
            user.trigger(entry);
            QCOMPARE(currentTheme(), theme);
            QVERIFY(!qApp->styleSheet().contains('@'));
            const QPalette palette = QApplication::palette();
            for (const QLabel* label : user.window.findChildren<QLabel*>()) {
                label->ensurePolished();
                QVERIFY2(contrast(label->palette().color(QPalette::Active, label->foregroundRole()),
                                  palette.window().color()) >= 4.5,
                         qPrintable(label->text()));
            }
            for (const char* step : {"Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4"}) {
                user.press({step});
                const QImage blurred = user.window.grab().toImage().scaled(
                    4, 3, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
                for (int cell = 0; cell < 12; ++cell) {
                    QCOMPARE(blurred.pixelColor(cell % 4, cell / 4).lightness() < 128,
                             theme == Theme::Dark);
                }
            }
        }
    }

    void iconsAreDrawnAtTheScreensDensity() {
        QCOMPARE(themeIcon("stop").pixmap(QSize(16, 16), 2).size(), QSize(32, 32));
    }

    void remembersTheLayoutAndTheme() {
        const QTemporaryDir userFolder;
        QList<int> sizes;
        {
            WindowDriver user(userFolder.path());
            user.click("Open the Lizard Example");
            user.trigger("Dark");
            auto* splitter = user.window.findChild<QSplitter*>("DataPanel");
            splitter->setSizes({444, splitter->width() - 445});
            sizes = splitter->sizes();
            QCOMPARE(sizes.front(), 444);
            user.window.resize(user.window.width(), 600);
            QVERIFY(user.window.close());
        }
        applyTheme(std::nullopt);
        QCOMPARE(currentTheme(), Theme::Light);
        QCOMPARE(MainWindow(userFolder.path()).height(), 600);
        WindowDriver user(userFolder.path());
        user.click("Open the Lizard Example");
        QCOMPARE(currentTheme(), Theme::Dark);
        QCOMPARE(user.window.findChild<QSplitter*>("DataPanel")->sizes(), sizes);
    }
};

QTEST_MAIN(WindowHabitsTest)
#include "window_habits_test.moc"
