#include "core/formats/project_envelope.h"
#include "tests/common/shared_data.h"
#include "tests/ui/window_driver.h"
#include "ui/window/appearance.h"

using namespace cladewise;
using namespace cladewise::test;

class WindowProjectsTest : public QObject {
    Q_OBJECT

    static void setSeed(WindowDriver& user, std::uint64_t seed) {
        user.window.document().change("Seed",
                                      [=](Project& project) { project.options.seed = seed; });
        user.settle();
    }

    static QString saveAs(WindowDriver& user, const QString& name) {
        user.trigger("Save As…");
        user.answerFileDialog(user.path(name));
        return user.window.store().path();
    }

    static QStringList autosavesIn(const QTemporaryDir& userFolder) {
        return QDir(userFolder.filePath("recovery")).entryList({"*.cladewise"});
    }

    /// The window ends without closing, as in a crash.
    static void crashWithUnsavedWork(const QTemporaryDir& userFolder) {
        WindowDriver user(userFolder.path());
        user.openSmallStudy();
        setSeed(user, 77);
        user.waitUntil(
            [&] {
                const QStringList copies = autosavesIn(userFolder);
                return !copies.isEmpty() &&
                       loadProject(userFolder.filePath("recovery/" + copies[0]))
                               .project.options.seed == 77;
            },
            "the autosave");

        WindowDriver meanwhile(userFolder.path());
        QVERIFY(!meanwhile.shows("ended unexpectedly"));
        QVERIFY(meanwhile.window.close());
    }

private slots:
    void initTestCase() {
        QLocale::setDefault(QLocale(QLocale::English));
        setUpAppearance();
    }

    void aSavedProjectComesBackWithItsResults() {
        WindowDriver user;
        user.openSmallStudy();
        user.press({"Ctrl+3"});
        user.enter("Length of the run", "50");
        user.click("Run");
        user.waitForChecks();
        user.click("Keep This Run");
        user.press({"Ctrl+4"});
        user.compute("Find Maximum", FitTask::Estimate);
        QVERIFY(user.window.isWindowModified());
        const QString path = saveAs(user, "small.v2");
        QCOMPARE(path, user.path("small.v2.cladewise"));
        QVERIFY(!user.window.isWindowModified());
        QVERIFY(QFile::remove(user.path("small.txt")) && QFile::remove(user.path("small.csv")));

        WindowDriver other;
        other.drop({path});
        QVERIFY(other.shows(user.report().result->message) && !other.shows("out of date"));
        QCOMPARE(other.summary()[Quantity::R1].bulkEss, user.summary()[Quantity::R1].bulkEss);
        QCOMPARE(other.find<QLineEdit>("Name of kept run 1")->text(), "Run 1");
        QVERIFY(!other.window.results().canKeepRun());
        const Fitter& fitter = other.window.results().fitter();
        QCOMPARE(fitter.estimate()->fit.rates,
                 user.window.results().fitter().estimate()->fit.rates);
        QVERIFY(!fitter.isOutdated(FitTask::Estimate) && !other.window.isWindowModified());

        other.press(QKeySequence::New);
        QVERIFY(other.shows("Try an example") && !other.report().result && !fitter.estimate());
        QCOMPARE(other.window.results().keptRuns().count(), 0U);
    }

    void namingTheStatesNeedsNoNewRun() {
        WindowDriver user;
        user.openSmallStudy();
        user.click("Run");
        user.waitForResults();
        user.click("Keep This Run");
        user.press({"Ctrl+4"});
        user.compute("Find Maximum", FitTask::Estimate);
        user.window.document().change(
            "Name", [](Project& project) { project.study.coding.stateNames[1] = "winged"; });
        user.settle();
        QVERIFY(!user.window.runner().isOutdated() && user.window.results().estimateForRun());
        QVERIFY(!user.window.results().fitter().isOutdated(FitTask::Estimate));

        WindowDriver other;
        other.open({saveAs(user, "named")});
        for (WindowDriver* driver : {&user, &other}) {
            const FigureSources sources = driver->window.exporter().sources();
            QCOMPARE(sources.runs.size(), 2U);
            for (const PlottedRun& run : sources.runs) {
                QCOMPARE(run.stateNames, StateNames({"no", "winged"}));
            }
        }
    }

    void savingDuringARunKeepsTheLastResultAndWhatIsTyped() {
        WindowDriver user;
        user.open({sourcePath("tests/fixtures/version-1.cladewise")});
        const QString path = saveAs(user, "copy");
        user.window.document().change("Longer", [](Project& project) {
            project.options.steps = 10'000'000; // The fixture follows its edits.
        });
        user.waitForRunState(McmcJob::State::Running);
        user.press({"Ctrl+3"});
        auto* seed = user.find<QLineEdit>("Seed");
        seed->setFocus();
        seed->selectAll();
        QTest::keyClicks(seed, "42");
        user.press(QKeySequence::Save);
        const ProjectFile saved = loadProject(path);
        QCOMPARE(saved.project.options.seed, 42U);
        QCOMPARE(drawCount(saved.lastRun->result->chains), 48U);
        QVERIFY(!user.window.close() && user.shows("Abandon the run?"));
    }

    void asksBeforeWorkIsLost() {
        WindowDriver user;
        user.openSmallStudy();
        user.trigger("Open the Lizard Example");
        user.click("Cancel");
        QCOMPARE(user.study().data.tree.tipCount(), 5U);

        QVERIFY(!user.window.close());
        user.click("Save");
        user.find<QFileDialog>()->reject();
        QVERIFY(!user.window.close());
        user.click("Save");
        user.answerFileDialog(user.path("kept"));
        QTRY_VERIFY(!user.window.isVisible());
        QCOMPARE(loadProject(user.path("kept.cladewise")).project.study.tree->path, "small.txt");
    }

    void undoingToTheSavedStateLeavesNothingToAsk() {
        WindowDriver user;
        user.click("Open the Clade Example");
        QVERIFY(user.find<QAbstractButton>("Run")->isEnabled());
        setSeed(user, 5);
        QVERIFY(user.window.isWindowModified());
        user.press(QKeySequence::Undo);
        QVERIFY(user.window.close());
    }

    void aFailedSaveKeepsTheWindowOpen() {
        WindowDriver user;
        user.openSmallStudy();
        QDir().mkpath(user.path("gone"));
        saveAs(user, "gone/p");
        QDir(user.path("gone")).removeRecursively();
        setSeed(user, 5);
        user.window.close();
        user.click("Save");
        QVERIFY(user.shows("could not be written"));
        QVERIFY(user.window.isVisible() && user.window.isWindowModified());
    }

    void aBadProjectLeavesTheOpenOne() {
        WindowDriver user;
        user.openSmallStudy();
        const QByteArray whole = readProjectBytes(saveAs(user, "good"));
        const ProjectFile before = user.window.store().contents();
        user.open({user.file("cut.cladewise", whole.left(300))});
        QVERIFY(user.shows("damaged"));
        user.open({user.file("new.cladewise", "{\"cladewise_project\": 999}")});
        QVERIFY(user.shows("newer version"));
        QCOMPARE(user.window.store().contents(), before);
        QCOMPARE(user.window.store().path(), user.path("good.cladewise"));
    }

    void anotherWindowsSaveIsNotOverwrittenUnasked() {
        WindowDriver first;
        first.openSmallStudy();
        const QString path = saveAs(first, "shared");
        WindowDriver second;
        second.open({path});
        setSeed(second, 2);
        second.press(QKeySequence::Save);
        setSeed(first, 3);
        first.press(QKeySequence::Save);
        QCOMPARE(loadProject(path).project.options.seed, 2U);
        first.click("Overwrite");
        QCOMPARE(loadProject(path).project.options.seed, 3U);
    }

    void recoversWorkInOneWindowOnly() {
        const QTemporaryDir userFolder;
        crashWithUnsavedWork(userFolder);
        WindowDriver first(userFolder.path());
        WindowDriver second(userFolder.path());
        QVERIFY(first.shows("unsaved work on “small”"));
        first.click("Recover");
        QCOMPARE(first.window.document().options().seed, 77U);
        QVERIFY(first.window.isWindowModified() && !first.shows("ended unexpectedly"));
        second.click("Recover");
        QVERIFY(second.shows("Another window has recovered"));

        QCOMPARE(autosavesIn(userFolder).size(), 1);
        saveAs(first, "rescued");
        QVERIFY(QDir(userFolder.filePath("recovery")).isEmpty());
    }

    void recoveryWaitsUntilItIsDiscarded() {
        const QTemporaryDir userFolder;
        crashWithUnsavedWork(userFolder);
        {
            WindowDriver user(userFolder.path());
            user.click("Later");
            QVERIFY(user.window.close());
        }
        WindowDriver user(userFolder.path());
        user.click("Discard…");
        user.click("Discard");
        QVERIFY(!user.shows("ended unexpectedly") && autosavesIn(userFolder).isEmpty());
    }

    void workThatIsGivenUpIsNotOffered() {
        const QTemporaryDir userFolder;
        WindowDriver user(userFolder.path());
        user.openSmallStudy();
        user.waitUntil([&] { return !autosavesIn(userFolder).isEmpty(); }, "the autosave");
        user.window.close();
        user.click("Don't Save");
        QTRY_VERIFY(!user.window.isVisible() && autosavesIn(userFolder).isEmpty());
    }

    void listsRecentProjects() {
        const QTemporaryDir userFolder;
        WindowDriver first(userFolder.path());
        first.openSmallStudy();
        const QString path = saveAs(first, "R&D");
        WindowDriver second(userFolder.path());
        second.click("R&D.cladewise");
        QCOMPARE(second.window.store().path(), path);
    }

    void exportedDataOpenAsTheSameStudy() {
        WindowDriver user;
        user.openSmallStudy();
        user.window.document().change("Collapse",
                                      [](Project& project) { project.study.collapsedNodes = {1}; });
        user.settle();
        QVERIFY(user.exported("Edited Tree as Newick or NEXUS…", user.path("t.nex"))
                    .startsWith("#NEXUS"));
        QCOMPARE(user.exported("Table of States…", user.path("s.csv")),
                 "species,state\nC,0\nD,1\nE,1\n");
        user.exported("Table of Clades…", user.path("c.tsv"));
        WindowDriver other;
        other.drop({user.path("t.nex"), user.path("s.csv"), user.path("c.tsv")});
        QCOMPARE(other.study().data.compositions, user.study().data.compositions);
    }
};

QTEST_MAIN(WindowProjectsTest)
#include "window_projects_test.moc"
