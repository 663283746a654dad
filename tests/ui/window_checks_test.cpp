#include "core/analysis/checks/checks.h"
#include "tests/ui/window_driver.h"
#include "ui/charts/plot_view.h"
#include "ui/window/appearance.h"

using namespace cladewise;
using namespace cladewise::test;

class WindowChecksTest : public QObject {
    Q_OBJECT

    static Checker& checkerOf(WindowDriver& user) { return user.window.results().checker(); }

    static void change(WindowDriver& user, const std::function<void(McmcOptions&)>& edit) {
        user.window.document().change("Edit", [&](Project& project) { edit(project.options); });
    }

    static void run(WindowDriver& user) {
        user.openSmallStudy();
        change(user, [](McmcOptions& options) { options.steps = 50; });
        user.click("Run");
        user.waitForResults();
    }

    static void showChecks(WindowDriver& user) {
        user.find<QTabBar>("View of the posterior")->setCurrentIndex(3);
        user.settle();
    }

private slots:
    void initTestCase() {
        QLocale::setDefault(QLocale(QLocale::English));
        setUpAppearance();
    }

    void followARunAndAreSavedWithIt() {
        WindowDriver user;
        run(user);
        QVERIFY(user.shows("the checks against CID-2 and neutral traits are unfinished"));
        user.window.results().keepRun();
        user.window.results().keptRuns().rename(0, "First");
        user.waitForChecks();
        QVERIFY(user.shows("an effect of the trait is not supported") && !user.shows("unfinished"));
        const CheckResults checks = *user.report().record->checks;
        QVERIFY(checks ==
                runChecks(user.study().data, checkOptionsOf(user.window.document().options(), 1)));
        user.window.document().history().undo();
        QVERIFY(!user.window.results().canKeepRun());

        user.trigger("Save As…");
        user.answerFileDialog(user.path("checked"));
        WindowDriver other;
        other.open({user.window.store().path()});
        QVERIFY(*other.report().record->checks == checks);
        QVERIFY(other.window.results().keptRuns().present().at(0).record->checks);
        QVERIFY(!checkerOf(other).isRunning() && !other.window.isWindowModified());
        showChecks(other);
        QVERIFY(other.shows("Of 199 traits") && other.shows("false-positive rate") &&
                other.shows("two-tailed"));
        QCOMPARE(other.table("BiSSE and CID-2").rows.at(1).at(3).value,
                 checks.cid2.result->cid2.aic());
        const Plot& plot =
            dynamic_cast<PlotView&>(*other.find<QWidget>("Traits with no effect")).plot();
        QCOMPARE(plot.curves.at(1).points.front().x(), checks.neutral.result->statistic);
    }

    void stopOnAnEditAndComeBackWithUndo() {
        WindowDriver user;
        run(user);
        user.waitUntil(
            [&] {
                return checkerOf(user).progressText().contains("Checking") ||
                       user.report().record->checks;
            },
            "the checks to begin");
        const bool hadFinished = user.report().record->checks != nullptr;
        change(user, [](McmcOptions& options) { options.convention.root = RootRule::Flat; });
        QVERIFY(!checkerOf(user).isRunning() && !checkerOf(user).canStart());
        user.window.document().history().undo();
        QCOMPARE(checkerOf(user).isRunning(), !hadFinished);
        user.waitForChecks();
    }

    void areReusedOnlyWhereTheyWouldBeTheSame() {
        WindowDriver user;
        run(user);
        user.waitForChecks();
        const auto first = user.report().record->checks;
        user.click("Follow my edits");
        change(user, [](McmcOptions& options) { options.priors[0] = Prior::exponential(2); });
        QVERIFY(!user.report().record);
        user.waitForChecks();
        QVERIFY(user.report().record->checks == first);

        change(user, [](McmcOptions& options) { options.constraints.tie(2, 3); });
        user.waitForChecks();
        QCOMPARE(user.report().record->checks->neutral.result->degreesOfFreedom, 1U);
    }

    void waitToBeAskedOnceStoppedOrOpened() {
        WindowDriver user;
        run(user);
        user.trigger("Stop");
        QVERIFY(!checkerOf(user).isRunning());
        user.trigger("Save As…");
        user.answerFileDialog(user.path("unchecked"));

        WindowDriver other;
        run(other);
        other.window.store().open(user.window.store().path(), {});
        other.settle();
        QVERIFY(!checkerOf(other).isRunning() && other.shows("unfinished"));
        showChecks(other);
        other.click("Run Checks");
        other.waitForChecks();
        QVERIFY(other.shows("Of 199 traits") && other.window.isWindowModified());
    }
};

QTEST_MAIN(WindowChecksTest)
#include "window_checks_test.moc"
