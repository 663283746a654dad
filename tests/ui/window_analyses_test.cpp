#include "tests/ui/window_driver.h"
#include "ui/document/plotted_results.h"
#include "ui/window/appearance.h"

using namespace cladewise;
using namespace cladewise::test;
using enum McmcJob::State;

class WindowAnalysesTest : public QObject {
    Q_OBJECT

    static void runLizards(WindowDriver& user) {
        user.click("Open the Lizard Example");
        user.click("Run");
        user.waitForResults();
    }

    static PosteriorScene sceneOf(WindowDriver& user) {
        return liveScene(user.window.document(), user.window.results());
    }

    static QStringList legendOf(WindowDriver& user) {
        QStringList labels;
        for (const LegendEntry& entry : densityLegend(sceneOf(user))) {
            labels << entry.label;
        }
        return labels;
    }

    static void startEndlessRun(WindowDriver& user) {
        user.click("Open the Lizard Example");
        user.press({"Ctrl+3"});
        user.choose("Run until", "each chain's steps are");
        user.enter("Length of the run", "10000000");
        user.click("Run");
        WindowDriver::waitUntil([&] { return user.report().marginals && !user.report().warmingUp; },
                                "live draws");
    }

private slots:
    void initTestCase() {
        QLocale::setDefault(QLocale(QLocale::English));
        setUpAppearance();
    }

    void modelAndPriorsReachTheRunAndOutdateIt() {
        WindowDriver user;
        user.openSmallStudy();
        user.press({"Ctrl+2"});
        user.enter("Sampling fraction of state 1", "0.5");
        user.choose("Root weights", "Given");
        user.enter("Weight of state 1", "0.25");
        user.enter("λ₀: Mean", "0.001");
        QCOMPARE(user.find<QWidget>("Speciation in “no”")->toolTip().count("0.00300"), 1);
        user.click("Run");
        user.waitForRunState(Idle);
        const Convention expected{
            .sampling{1, 0.5}, .root = RootRule::Given, .rootWeights{.75, .25}};
        QCOMPARE(user.window.runner().source()->options.convention, expected);
        QVERIFY(user.summary()[Quantity::Lambda0].mean < 0.01);

        QVERIFY(!user.shows("These results are out of date"));
        user.press(QKeySequence::Undo);
        QVERIFY(user.shows("These results are out of date"));
        user.press(QKeySequence::Redo);
        QVERIFY(!user.shows("These results are out of date"));
    }

    void followsEditsInMidRunWithoutLeavingTheTab() {
        WindowDriver user;
        startEndlessRun(user);
        user.click("Follow my edits");
        user.press({"Ctrl+2"});
        user.enter("Sampling fraction of state 1", "0.5");
        QCOMPARE(user.window.runner().source()->options.convention.sampling[1], 0.5);
        QVERIFY(legendOf(user).contains("Previous run") && user.shows("P(r₁ > r₀)"));

        user.press({"Ctrl+1"});
        user.choose("State 1 is", "O");
        QVERIFY(sceneOf(user).run.stateNames[1] == "eggs");
        WindowDriver::waitUntil([&] { return user.report().marginals != nullptr; }, "draws");
        user.click("Stop");
        user.waitForRunState(Idle);
        user.click("Follow my edits");
        user.choose("State 1 is", "V");
        QVERIFY(user.shows("Results are out of date") && !legendOf(user).contains("Previous run"));
    }

    void keepsNamesOverlaysAndRemovesRuns() {
        WindowDriver user;
        runLizards(user);
        user.click("Keep This Run");
        user.enter("Name of kept run 1", "<b>first & best");
        user.choose("Sampler", "Slice (FitzJohn et al.)");
        user.enter("Length of the run", "50");
        user.click("Draw the priors");
        user.click("Run");
        user.waitForResults();
        QCOMPARE(user.window.runner().source()->options.sampler, SamplerKind::Slice);
        const QString figure = user.exportedFigure("Posteriors…", user.path("kept.svg"));
        QVERIFY(figure.contains("&lt;b&gt;first &amp; best") && figure.contains(">Prior<"));

        user.click("Overlay kept run 1");
        QVERIFY(!legendOf(user).contains("<b>first & best"));
        user.click("Remove kept run 1");
        QCOMPARE(user.window.results().keptRuns().count(), 0U);
        while (user.window.document().history().canUndo()) {
            user.press(QKeySequence::Undo);
        }
        QVERIFY(legendOf(user).contains("Run 1"));
        QVERIFY(!user.window.close() && user.shows("Save the changes"));
    }

    void priorsAndConstraintsBindTheRun() {
        using enum Quantity;
        WindowDriver user;
        user.click("Open the Lizard Example");
        user.press({"Ctrl+2"});
        user.choose("Assumption for q₀₁", "Uniform prior");
        user.enter("q₀₁: To", "0.05");
        user.enter("q₀₁: From", "0.06");
        QCOMPARE(user.find<QLineEdit>("q₀₁: From")->text(), "0");
        user.enter("q₀₁: From", "0.049");
        user.choose("Assumption for λ₁", "Equal to λ₀");
        user.choose("Assumption for μ₁", "Equal to μ₀");
        user.choose("Assumption for μ₀", "Fixed");
        QCOMPARE(user.find<QLineEdit>("μ₁: Value")->text(), "0");
        user.click("Run");
        user.waitForResults();
        QVERIFY(user.summary()[Q01].lower >= 0.049 && user.summary()[Q01].upper <= 0.05);
        QVERIFY(user.table("Posterior").rows[4][0].doubt.contains("hardly inform"));
        QVERIFY(user.shows("r₁ = r₀") && user.shows("λ₁ = λ₀, μ₀ = 0, μ₁ = 0"));

        user.press({"Ctrl+2"});
        user.click("Reset All Rates");
        QCOMPARE(user.window.document().options(), McmcOptions());
    }

    void maximisesComparesAndMapsTheLikelihood() {
        WindowDriver user;
        runLizards(user);
        user.press({"Ctrl+4"});
        user.compute("Find Maximum", FitTask::Estimate);
        const std::vector<Cell> speciation = user.table("Estimates").rows[1];
        QVERIFY(speciation[2].value < speciation[1].value &&
                speciation[1].value < speciation[3].value);
        QCOMPARE(densityPlot(PanelKind::Speciation, sceneOf(user)).markers.back().point.x(),
                 speciation[1].value);
        user.compute("Compare Models", FitTask::Models);
        QCOMPARE(user.exported("Table of Models…", user.path("models.tsv")).count('\n'), 9);
        user.choose("Up", "μ₀");
        user.click("Refit the other rates");
        user.compute("Plot Surface", FitTask::Surface);
        QVERIFY(
            user.exportedFigure("Likelihood Surface…", user.path("surface.svg")).contains("μ₀"));

        QVERIFY(!user.shows("Out of date"));
        user.press({"Ctrl+2"});
        user.enter("Sampling fraction of state 1", "0.5");
        user.click("Run");
        QVERIFY(!legendOf(user).contains("Maximum likelihood"));
        user.press({"Ctrl+4"});
        user.find<QAbstractButton>("Find Maximum")->click();
        user.click("Cancel");
        QVERIFY(user.window.results().fitter().isOutdated(FitTask::Estimate) &&
                user.shows("Out of date"));
    }

    void averagesOverModels() {
        WindowDriver user;
        user.click("Open the Lizard Example");
        user.press({"Ctrl+3"});
        user.choose("Sampler", "Reversible jump over eight models");
        user.choose("Run until", "each chain's steps are");
        user.enter("Length of the run", "500");
        user.click("Run");
        user.waitForResults();
        double total = 0;
        for (const std::vector<Cell>& model : user.table("Model probabilities").rows) {
            total += *model[1].value;
        }
        QCOMPARE(total, 1.0);
        QVERIFY(user.shows("Averaged over eight models"));
    }

    void poolsTreesAndCladeTables() {
        WindowDriver user;
        user.openSmallStudy();
        user.open(
            {user.file("two.nwk",
                       "((A:2,B:2):3,(C:4,(D:1,E:1):3):1);\n((A:3,C:3):2,(B:4,(D:2,E:2):2):1);"),
             user.file("few.csv", "tip,Nc\nE,2\n")});
        user.click("Add…");
        user.answerFileDialog(user.file("many.csv", "tip,Nc\nE,9\n"));
        user.press({"Ctrl+3"});
        user.choose("Run until", "each chain's steps are");
        user.enter("Length of the run", "50");
        user.click("Run");
        user.waitForResults();
        QVERIFY(user.shows("Pooled over 4 data sets"));
        QVERIFY(user.table("Spread between data sets").rows[0][3].value > 0);
        QVERIFY(user.exported("Table of Each Data Set…", user.path("sets.tsv"))
                    .contains("\"tree 2, many.csv\"\t"));

        user.open({user.file("bushy.nwk", "((A:1,B:1):1,E:2);\n(A:1,B:1,E:1);")});
        user.click("Run");
        user.waitForRunState(Idle);
        QVERIFY(user.shows("With tree 2"));
    }

    void resumesInAnotherWindowFromACheckpoint() {
        const QTemporaryDir records;
        WindowDriver first;
        first.click("Open the Lizard Example");
        first.press({"Ctrl+3"});
        first.enter("Seed", "7");
        first.enter("Length of the run", "100");
        first.trigger("Resume from Checkpoint…");
        first.answerFileDialog(records.path());
        QTRY_VERIFY_WITH_TIMEOUT(first.shows("There is no checkpoint"), 60'000);
        first.trigger("Run with Checkpoints…");
        first.answerFileDialog(records.path());
        first.waitForResults();

        WindowDriver second;
        second.openSmallStudy();
        second.window.runner().resume(records.path());
        QTRY_VERIFY_WITH_TIMEOUT(second.shows("has other data"), 60'000);
        second.trigger("Open the Lizard Example");
        second.click("Don't Save");
        second.trigger("Resume from Checkpoint…");
        second.answerFileDialog(records.path());
        second.waitForResults();
        QCOMPARE(second.window.document().options().seed, 7U);
        QCOMPARE(second.summary()[Quantity::RRel].mean, first.summary()[Quantity::RRel].mean);
    }

    void pausesResumesAndStops() {
        WindowDriver user;
        startEndlessRun(user);
        QVERIFY(!user.window.exporter().canExport(FigureKind::Posteriors));
        user.click("Pause");
        QVERIFY(user.shows("Paused"));
        const double fraction = user.window.runner().job().progress().fraction;
        user.click("Resume");
        WindowDriver::waitUntil(
            [&] { return user.window.runner().job().progress().fraction > fraction; }, "progress");
        user.click("Pause");
        user.click("Stop");
        user.waitForRunState(Idle);
        QCOMPARE(user.report().result->ending, McmcEnding::Stopped);
        QVERIFY(captionOf(sceneOf(user).run).contains("did not reach"));
        QVERIFY(user.window.exporter().canExport(FigureKind::Posteriors));
    }

    void closingInMidRunStopsIt() {
        WindowDriver user;
        startEndlessRun(user);
        QVERIFY(!user.window.close() && user.shows("A run is under way"));
        user.click("Don't Save");
        user.waitForRunState(Idle);
        QVERIFY(!user.window.isVisible());
    }
};

QTEST_MAIN(WindowAnalysesTest)
#include "window_analyses_test.moc"
