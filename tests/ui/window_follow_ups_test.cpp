#include "tests/ui/window_driver.h"
#include "ui/panels/ancestors_view.h"
#include "ui/panels/prior_editor.h"
#include "ui/window/appearance.h"

using namespace cladewise;
using namespace cladewise::test;

class WindowFollowUpsTest : public QObject {
    Q_OBJECT

    static void run(WindowDriver& user) {
        user.window.document().change("Edit", [](Project& project) { project.options.steps = 50; });
        user.click("Run");
        user.waitForResults();
    }

    static void showView(WindowDriver& user, const QString& name) {
        auto* tabs = user.find<QTabBar>("View of the posterior");
        for (int tab = 0; tab < tabs->count(); ++tab) {
            if (tabs->tabText(tab) == name) {
                tabs->setCurrentIndex(tab);
            }
        }
        user.settle();
    }

private slots:
    void initTestCase() {
        QLocale::setDefault(QLocale(QLocale::English));
        setUpAppearance();
    }

    void aHiddenModelIsConstrainedSampledFittedAndSaved() {
        WindowDriver user;
        user.openSmallStudy();
        user.press({"Ctrl+2"});
        user.choose("Model", "HiSSE: the trait and two classes");
        QCOMPARE(user.window.findChildren<PriorEditor*>().size(), 13);
        user.choose("Model", "CID-2: two hidden classes");
        user.choose("Assumption for μB", "Equal to μA");
        run(user);
        QVERIFY(user.summary()[Quantity::LambdaA].mean < user.summary()[Quantity::LambdaB].mean);
        QCOMPARE(user.summary()[Quantity::MuA].mean, user.summary()[Quantity::MuB].mean);
        QCOMPARE(user.table("Posterior").rows.at(6).front().text, "q hidden");
        QVERIFY(user.shows("μB = μA"));

        user.press({"Ctrl+4"});
        user.compute("Find Maximum", FitTask::Estimate);
        QCOMPARE(user.table("Estimates").rows.size(), 7U);
        QVERIFY(user.exportedFigure("Posteriors…", user.path("rates.svg"))
                    .contains("Maximum likelihood"));
        user.trigger("Save As…");
        user.answerFileDialog(user.path("hidden"));
        WindowDriver other;
        other.open({user.window.store().path()});
        QCOMPARE(other.summary()[Quantity::QHidden].mean, user.summary()[Quantity::QHidden].mean);
        QCOMPARE(other.window.results().fitter().estimate()->fit.rates,
                 user.window.results().fitter().estimate()->fit.rates);

        while (user.window.document().options().model != ModelKind::Bisse) {
            user.window.document().history().undo();
        }
        QCOMPARE(user.window.findChildren<PriorEditor*>().size(), 6);
    }

    void ancestorsFollowARun() {
        WindowDriver user;
        user.openSmallStudy();
        run(user);
        showView(user, "Ancestors");
        const auto* view = user.find<AncestorsView>();
        WindowDriver::waitUntil([&] { return view->scene() != nullptr; }, "the ancestors");
        // D and E, both in state 1, are close sisters.
        QVERIFY(view->scene()->ancestors()->ofObserved(6, 1) > 0.7);
        QVERIFY(user.exported("Ancestral States as NEXUS or a Table…", user.path("a.nex"))
                    .contains("p_state1="));
        QVERIFY(user.exportedFigure("Tree with Ancestral States…", user.path("a.svg"))
                    .contains("State 1: yes"));
    }

    void sweepsAndPredictionsStayWithTheirRunAndEnterTheReport() {
        WindowDriver user;
        user.open({user.file("small.csv", "species,wings\nA,<b>\nB,x&y\nC,<b>\nD,x&y\nE,x&y\n"),
                   user.file("small.txt", "((A:2,B:2):3,(C:4,(D:1,E:1):3):1);")});
        run(user);
        showView(user, "Sensitivity");
        user.click("Sweep");
        WindowDriver::waitUntil([&] { return user.shows("Prior mean: the conclusion"); },
                                "the sweep");
        showView(user, "Adequacy");
        user.click("Simulate Trees");
        WindowDriver::waitUntil([&] { return user.shows("trees simulated from the posterior"); },
                                "the trees");
        user.waitForChecks();

        const QString report =
            user.exported("Whole Report (HTML or PDF)…", user.path("report.html"));
        for (const char* part : {"Prior mean: the conclusion", "Beaulieu", "cladewise-cli analyse",
                                 "<svg", "x&amp;y", "seed 1"}) {
            QVERIFY2(report.contains(part), part);
        }
        QVERIFY(!report.contains("<b>") && !report.contains("src="));

        user.trigger("Save As…");
        user.answerFileDialog(user.path("probed"));
        WindowDriver other;
        other.open({user.window.store().path()});
        const RunRecord& saved = *user.report().record;
        const RunRecord& opened = *other.report().record;
        QCOMPARE(opened.sweeps.at(0).points.back().median, saved.sweeps.at(0).points.back().median);
        QCOMPARE(opened.adequacy->predictions[4].simulated,
                 saved.adequacy->predictions[4].simulated);
    }
};

QTEST_MAIN(WindowFollowUpsTest)
#include "window_follow_ups_test.moc"
