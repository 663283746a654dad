#include "tests/core/likelihood/random_inputs.h"
#include "tests/ui/window_driver.h"
#include "ui/window/appearance.h"

#include <QAbstractScrollArea>
#include <QDir>
#include <QSlider>
#include <QTimer>

#include <cmath>
#include <malloc.h>

using namespace cladewise;
using namespace cladewise::test;

namespace {

/// Does whatever the window lets a user do, without waiting for anything.
class Monkey {
public:
    explicit Monkey(std::uint64_t seed) : random_(seed) {
        QDir::setCurrent(user_.path({}));
        // A button's menu has an event loop of its own, which only a timer can end.
        menuCloser_.callOnTimeout([] {
            if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
                menu->close();
            }
        });
        menuCloser_.start(50);
    }

    void act() {
        QWidget* top = QApplication::activePopupWidget();
        top = top != nullptr ? top : QApplication::activeModalWidget();
        const double kind = random_.uniform();
        if (auto* dialog = qobject_cast<QFileDialog*>(top)) {
            answer(*dialog);
        } else if (top != nullptr && (top->inherits("QMenu") || kind < 0.15)) {
            top->close();
        } else if (top == nullptr && kind < 0.3) {
            useMenus();
        } else {
            useControl(top != nullptr ? *top : user_.window);
        }
        QTest::qWait(random_.chance(0.1) ? 150 : 5);
    }

private:
    template <class List>
    auto anyOf(const List& list) {
        return list[random_.integer(0, static_cast<int>(list.size()) - 1)];
    }

    void answer(QFileDialog& dialog) {
        const QStringList files = QDir().entryList(QDir::Files);
        if (dialog.fileMode() == QFileDialog::Directory ||
            (dialog.acceptMode() == QFileDialog::AcceptOpen && files.isEmpty())) {
            dialog.close();
            return;
        }
        // A new name each time, so that nothing asks about overwriting.
        const QString name = dialog.acceptMode() == QFileDialog::AcceptSave
                                 ? QString("f%1.").arg(++savedCount_) + dialog.defaultSuffix()
                                 : anyOf(files);
        dialog.selectFile(user_.path(name));
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(user_.path(name));
        static_cast<QDialog&>(dialog).accept();
    }

    void useMenus() {
        if (random_.chance(0.35)) {
            user_.trigger(anyOf(QStringList{"Run", "Run", describe(anyOf(examples)).action}));
            return;
        }
        QList<QAction*> actions;
        for (const QMenu* menu : user_.window.findChildren<QMenu*>()) {
            actions << menu->actions();
        }
        // These would end the test, block it, or leave its screen.
        actions.removeIf([](const QAction* action) {
            return action->text().contains("Quit") || action->text().contains("About") ||
                   action->text().contains("Scr&een");
        });
        anyOf(actions)->trigger();
    }

    void useControl(QWidget& top) {
        QList<QWidget*> controls = top.findChildren<QWidget*>();
        controls.removeIf([](const QWidget* widget) {
            return !widget->isVisible() || !widget->isEnabled() ||
                   (widget->focusPolicy() == Qt::NoFocus && !widget->inherits("QToolButton"));
        });
        if (!controls.isEmpty()) {
            use(anyOf(controls));
        }
    }

    void use(QWidget* control) {
        if (auto* edit = qobject_cast<QLineEdit*>(control)) {
            edit->selectAll();
            QTest::keyClicks(edit,
                             anyOf(QStringList{"0", "0.05", "0.5", "1", "3", "40", "-1", "x"}));
            QTest::keyClick(edit, Qt::Key_Return);
        } else if (qobject_cast<QComboBox*>(control) != nullptr ||
                   qobject_cast<QSlider*>(control) != nullptr) {
            QTest::keyClick(control,
                            anyOf(std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_Home, Qt::Key_End}));
        } else {
            const auto* area = qobject_cast<QAbstractScrollArea*>(control);
            QWidget* target = area != nullptr ? area->viewport() : control;
            QTest::mouseClick(target, Qt::LeftButton, {},
                              {random_.integer(1, std::max(target->width() - 1, 1)),
                               random_.integer(1, std::max(target->height() - 1, 1))});
        }
    }

    RandomInputs random_;
    WindowDriver user_;
    QTimer menuCloser_;
    int savedCount_ = 0;
};

double megabytesInUse() {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

} // namespace

class WindowRandomActionsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        QLocale::setDefault(QLocale(QLocale::English));
        setUpAppearance();
    }

    /// Each window is destroyed in the midst of whatever it is doing.
    void neitherCrashNorLeak() {
        constexpr int actionsPerWindow = 300;
        QList<double> memory;
        for (int window = 0; window < trialCount(1); ++window) {
            {
                Monkey monkey(window + qEnvironmentVariableIntValue("CLADEWISE_SEED"));
                for (int action = 0; action < actionsPerWindow; ++action) {
                    monkey.act();
                }
                QDir::setCurrent(QDir::tempPath());
            }
            memory << std::round(megabytesInUse());
        }
        qInfo() << "MB in use after each window:" << memory;
        QVERIFY(QApplication::topLevelWidgets().size() <= 1); // Qt keeps its tooltip.
        QVERIFY(memory.back() < memory[memory.size() / 2] + 20);
    }
};

QTEST_MAIN(WindowRandomActionsTest)
#include "window_random_actions_test.moc"
