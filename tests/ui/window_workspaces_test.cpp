#include "core/analysis/checks/check_results.h"
#include "core/analysis/support/support_results.h"
#include "core/likelihood/likelihood.h"
#include "tests/ui/window_driver.h"
#include "ui/charts/plot_view.h"
#include "ui/panels/drawing_view.h"
#include "ui/panels/welcome_panel.h"
#include "ui/window/appearance.h"
#include "ui/window/language.h"

#include <QDir>
#include <QSlider>
#include <QTableView>
#include <QTextBrowser>
#include <QToolButton>

#include <algorithm>

using namespace cladewise;
using namespace cladewise::test;

class WindowWorkspacesTest : public QObject {
    Q_OBJECT

    static void show(WindowDriver& user, const QString& page) {
        QVERIFY(user.window.showPage(page));
        user.settle();
    }

    static void waitForTitle(WindowDriver& user, const QString& title) {
        WindowDriver::waitUntil(
            [&] { return user.find<DrawingView>()->titles().join(';').contains(title); }, title);
    }

    static void waitForLabel(WindowDriver& user, const QString& text) {
        WindowDriver::waitUntil([&] { return user.shows(text); }, text);
    }

    static bool plots(WindowDriver& user, const QString& title) {
        return std::ranges::any_of(user.window.findChildren<QWidget*>(), [&](const QWidget* view) {
            return view->isVisible() && view->accessibleName() == title;
        });
    }

    static QString exported(WindowDriver& user, const QString& entry, const QString& name) {
        emit QMenu::menuInAction(user.find<QToolButton>("Export")->defaultAction())->aboutToShow();
        return user.exported(entry, user.path(name));
    }

    static void waitForTheLesson(WindowDriver& user) {
        Results& results = user.window.results();
        user.settle();
        WindowDriver::waitUntil(
            [&] {
                return !user.window.director().isBusy() &&
                       !results.supporter().computation().isRunning() &&
                       !results.fitter().computation(FitTask::Models).isRunning();
            },
            "the lesson");
    }

private slots:
    void initTestCase() {
        QLocale::setDefault(QLocale(QLocale::English));
        setUpAppearance();
    }

    void supportLeadsFromAMatrixToClades() {
        WindowDriver user;
        user.click("Open the Support Example");
        for (const QString measure :
             {"ln likelihood ratio", "Clade posterior", "Bootstrap, NCM", "Jackknife, NCM"}) {
            user.click(measure);
        }
        user.enter("Replicates", "60");
        user.click("Measure");
        waitForTitle(user, "Bremer;Jackknife, parsimony (%);Bootstrap, parsimony (%)");
        QVERIFY(user.shows("Parsimony: length"));
        QVERIFY(exported(user, "Parsimony…", "trees.svg").contains("Outgroup"));

        show(user, "clades");
        auto* table = user.find<QTableView>("Clades");
        WindowDriver::waitUntil([&] { return table->model()->rowCount() > 40; }, "the table");
        QVERIFY(table->model()->index(0, 2).data().toInt() > 3);
        user.click("Only where they disagree");
        QVERIFY(table->model()->rowCount() < 15);
        QVERIFY(exported(user, "Table of Clades…", "clades.csv").startsWith("taxa,size,bremer"));

        show(user, "collapse");
        waitForLabel(user, "lose their placement");
        QTest::keyClick(user.find<QSlider>("Cut-off"), Qt::Key_End);
        QVERIFY(user.shows("A branch from the root is weak") &&
                !user.find<QAbstractButton>("Collapse")->isEnabled());
        user.enter("Cut-off", "1");
        WindowDriver::waitUntil([&] { return user.find<QAbstractButton>("Collapse")->isEnabled(); },
                                "the last measure");
        user.click("Collapse");
        QVERIFY(user.study().data.tree.tipCount() < 44);
        waitForLabel(user, "nothing to collapse");
        user.press(QKeySequence::Undo);
        QCOMPARE(user.study().data.tree.tipCount(), 44U);

        user.window.store().save(user.path("s.cladewise"));
        user.settle();
        WindowDriver other;
        other.open({user.path("s.cladewise")});
        waitForTitle(other, "Bremer");
        QVERIFY(!other.window.isWindowModified() &&
                !other.window.results().supporter().isOutdated());
    }

    void aDroppedAlignmentOpensInItsWorkspace() {
        WindowDriver user;
        user.drop({user.file("a.fasta", ">A\nAAC\n>B\nAAC\n>C\nCCA\n>D\nCCA\n")});
        QVERIFY(user.shows("4 taxa and 3 unordered characters") && user.window.isWindowModified());
    }

    void theLabHandsItsTreesToTheAnalysis() {
        WindowDriver user;
        user.click("Simulate a Tree");
        user.enter("Living species", "60");
        waitForTitle(user, "60 living species");
        user.enter("True μ₁", "9");
        user.enter("True μ₀", "9");
        waitForLabel(user, "always dies out");
        user.press(QKeySequence::Undo);
        user.window.document().history().setIndex(1);

        show(user, "hide");
        user.enter("Species placed (%)", "50");
        waitForTitle(user, "Complete tree: 60 tips;Skeletal tree: 30 tips");
        user.click("Analyse Skeletal");
        user.waitForResults();
        QVERIFY(user.study().data.tree.tipCount() == 30 &&
                user.window.document().options().convention.sampling[1] < 0.7);
        WindowDriver::waitUntil([&] { return plots(user, "Speciation"); }, "the plots");
        QVERIFY(user.find<QWidget>("Speciation")->toolTip().contains("True λ₁: 0.200"));
    }

    void slidersMoveTheLikelihoodAndItsCurves() {
        WindowDriver user;
        show(user, "explore");
        user.find<QComboBox>("Tree to explore")->setCurrentIndex(2);
        WindowDriver::waitUntil(
            [&] {
                return plots(user, "From a stem in state 1") && plots(user, "Leaving no trace");
            },
            "the plots");
        const auto& view = user.window.results().lab().experiment()->view(Knowledge::Unresolved);
        const QString atTheTruth =
            "ln L = " +
            Labels::fixed(Likelihood(view.drawn->data, {})(ModelRates().rates()).value, 2);
        QVERIFY(user.shows(atTheTruth));
        QTest::keyClick(user.find<QSlider>("μ₁"), Qt::Key_PageUp);
        WindowDriver::waitUntil([&] { return plots(user, "Likelihood along μ₁"); }, "the slice");
        QVERIFY(!user.shows(atTheTruth));
    }

    void aPowerStudyStopsAndGoesOn() {
        WindowDriver user;
        show(user, "power");
        user.enter("Species", "30");
        user.enter("Trees", "3");
        user.enter("Species placed (%)", "100, 50");
        const Lab& lab = user.window.results().lab();
        user.click("Run the Study");
        WindowDriver::waitUntil([&] { return !lab.power()->outcomes.empty(); }, "a posterior");
        user.window.results().lab().powerStudy().cancel();
        const auto first = *lab.power()->outcomes.begin();
        user.click("Run the Study");
        waitForLabel(user, "18 of 18 posteriors are done");
        QVERIFY(lab.power()->outcomes.at(first.first) == first.second);
        QVERIFY(
            exported(user, "Table of the Power Study…", "power.csv").contains("unresolved,0.5,3"));
    }

    void everyLessonCanBeTaken_data() {
        QTest::addColumn<QString>("path");
        const QFileInfoList files = QDir(":/lessons").entryInfoList({"*.md"});
        QCOMPARE(files.size(), 6);
        for (const QFileInfo& file : files) {
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
        }
    }
    void everyLessonCanBeTaken() {
        QFETCH(QString, path);
        const Lesson lesson = loadLesson(path);
        WindowDriver user;
        QStringList faults;
        connect(&user.window.director(), &LessonDirector::failed, this,
                [&](const QString& message) { faults << message; });
        user.click("Take a Lesson");
        user.click(lesson.title);
        for (const LessonStep& step : lesson.steps) {
            waitForTheLesson(user);
            const auto text = [&] { return user.find<QTextBrowser>("Lesson")->toPlainText(); };
            QVERIFY(text().startsWith(step.title) && !text().contains("Answer"));
            QCOMPARE(text().contains("Predict"), !step.answer.isEmpty());
            if (!step.answer.isEmpty()) {
                user.click("Check");
                waitForTheLesson(user);
                QVERIFY(text().contains("Answer"));
            }
            QCOMPARE(faults, {});
            QVERIFY(!user.report().result || user.report().result->ending == McmcEnding::Converged);
            user.click(&step == &lesson.steps.back() ? "Finish" : "Next");
        }
        QVERIFY(user.report().result && user.window.width() == 1280);
    }

    void everyLanguageFitsBesideALesson() {
        QCOMPARE(availableLanguages().size(), 3);
        for (const auto& [language, word] : {std::pair(QLocale::German, "Daten"),
                                             {QLocale::Spanish, "Datos"},
                                             {QLocale::English, "Data"}}) {
            installLanguage(language);
            WindowDriver user;
            user.window.store().openExample(Example::Support);
            user.settle();
            user.window.findChild<WelcomePanel*>()->lessonsWanted();
            for (const char* page :
                 {"grow", "explore", "power", "clades", "collapse", "posterior", "data"}) {
                show(user, page);
            }
            QCOMPARE(user.window.width(), 1280);
            QVERIFY(std::ranges::any_of(
                user.window.findChildren<QTabBar*>(),
                [&, word = word](const QTabBar* tabs) { return tabs->tabText(0).endsWith(word); }));
        }
    }

    void aTeachersMistakeIsNamed() {
        WindowDriver user;
        user.click("Take a Lesson");
        user.click("Open a Lesson…");
        user.file("t.nwk", "((A:1,B:1):1,C:2);");
        user.answerFileDialog(
            user.file("own.md", "# Mine\n## One\n```setup\nopen t.nwk\nspecies many\n```\nText\n"));
        waitForLabel(user, "own.md, line 5: “many” is not a number");
        user.settle();
        QCOMPARE(user.study().data.tree.tipCount(), 3U);
    }
};

QTEST_MAIN(WindowWorkspacesTest)
#include "window_workspaces_test.moc"
