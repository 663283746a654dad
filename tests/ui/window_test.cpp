#include "tests/common/shared_data.h"
#include "tests/ui/window_driver.h"
#include "ui/window/appearance.h"

using namespace cladewise;
using namespace cladewise::test;

class WindowTest : public QObject {
    Q_OBJECT

    // The nodes of the small tree.
    static constexpr NodeIndex nodeAB = 1;
    static constexpr NodeIndex tipA = 2;

private slots:
    void initTestCase() {
        QLocale::setDefault(QLocale(QLocale::English));
        setUpAppearance();
    }

    void goesFromFilesToAnExportedFigure() {
        WindowDriver user;
        user.click("Open Tree and Tables…");
        user.answerFileDialog(sourcePath("resources/examples/liolaemidae.nwk"));
        QVERIFY(!user.find<QAbstractButton>("Run")->isEnabled());
        user.click("Open Trait Table…");
        user.answerFileDialog(sourcePath("resources/examples/liolaemidae.csv"));
        user.choose("Column", "parity_mode");
        QVERIFY(user.shows("257 species"));

        user.press({"Ctrl+3"});
        user.enter("Length of the run", "100");
        user.click("Run");
        user.waitForResults();
        QCOMPARE(user.report().result->ending, McmcEnding::Converged);
        QVERIFY(user.shows("P(r₁ > r₀)") && user.shows(user.report().result->message));
        QCOMPARE(user.table("Posterior").rows[1][1].value, user.summary()[Quantity::Lambda1].mean);

        QString figure = user.exportedFigure("Posteriors…", user.path("lizards.svg"));
        QVERIFY(figure.remove(QRegularExpression("<[^>]*>|\n")).contains("State 1: V"));
        QVERIFY(user.exported("Table of the Posterior…", user.path("lizards.tsv"))
                    .contains("\nλ₁\t0.3"));

        user.window.dataExporter().exportLogs(user.path({}));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(user.path("chain-4.log")), 60'000);
        user.window.exporter().exportFigure(FigureKind::Tree, user.path("absent/tree.pdf"));
        QTRY_VERIFY_WITH_TIMEOUT(user.shows("could not be written"), 60'000);
    }

    void editsTipsAndNodesUndoably() {
        WindowDriver user;
        user.openSmallStudy();
        const Project before = user.window.document().project();
        const auto composition = [&](NodeIndex node) {
            return user.study().data.compositions[node];
        };

        user.clickNode(tipA, "State 1: yes");
        QCOMPARE(composition(tipA), Composition::speciesInState(1));

        user.clickNode(tipA, "Make a Clade…");
        user.typeCount("Species", "40");
        user.typeCount("State 0: no", "40");
        QVERIFY(!user.find<QAbstractButton>("OK")->isEnabled());
        user.typeCount("State 0: no", "7");
        user.click("or more, up to");
        user.typeCount("Most species", "60");
        user.click("OK");
        const Composition clade{.richness = 40, .known = {7, 1}, .richnessSpread = 20};
        QCOMPARE(composition(tipA), clade);

        QVERIFY(user.shows("44–64 species"));

        user.clickNode(nodeAB);
        QCOMPARE(user.study().data.tree.tipCount(), 4U);
        QCOMPARE(composition(nodeAB).richness, 41);
        user.clickNode(nodeAB, "Expand");
        QCOMPARE(composition(tipA), clade);

        for (int step = 0; step < 4; ++step) {
            user.press(QKeySequence::Undo);
        }
        QCOMPARE(user.window.document().project(), before);
        user.press(QKeySequence::Redo);
        QVERIFY(user.shows("5 species · 1 edit"));
    }

    void anotherTreeSetsEditsAsideUndoably() {
        WindowDriver user;
        user.openSmallStudy();
        user.clickNode(nodeAB);
        user.open({user.file("other.nwk", "((A:1,C:1):1,B:2);")});
        QVERIFY(user.shows("edit of the previous tree"));
        QCOMPARE(user.study().data.tree.tipCount(), 3U);
        user.press(QKeySequence::Undo);
        QVERIFY(user.window.document().study().collapsedNodes.contains(nodeAB));
    }

    void badInputLeavesWhatWasLoaded() {
        WindowDriver user;
        user.openSmallStudy();
        const Project before = user.window.document().project();
        for (const QString& path : {user.file("cut.nwk", "((A:1,B:1"), user.path("absent.csv")}) {
            user.open({path});
            QVERIFY(user.shows(QFileInfo(path).fileName()));
        }
        user.press({"Ctrl+2"});
        for (const char* fraction : {"0", "1.5", "half", "nan"}) {
            user.enter("Sampling fraction of state 0", fraction);
            QCOMPARE(user.find<QLineEdit>("Sampling fraction of state 0")->text(), "1");
        }
        QCOMPARE(user.window.document().project(), before);
    }

    void remediesLeadToARun() {
        WindowDriver user;
        user.open({user.file("bush.nwk", "((A:1,B:1,C:1):2,(D:2,E:2):1);"),
                   user.file("size.csv", "species,size\nA,-0.3\nB,0.1\nC,0.2\nD,0\nE,0.5\n")});
        QVERIFY(user.shows("Cannot run") && user.shows("5 values, from -0.3 to 0.5"));
        user.click("Collapse Polytomies");
        user.click("Enter Threshold");
        QVERIFY(user.find<QLineEdit>("Threshold")->hasFocus());
        user.enter("Threshold", "0,15");
        user.click("Absolute value");
        QCOMPARE(user.study().data.compositions[1], (Composition{.richness = 3, .known = {1, 2}}));
        QVERIFY(user.find<QAbstractButton>("Run")->isEnabled());
    }

    void tellsTablesApartAndRemovesThem() {
        WindowDriver user;
        user.openSmallStudy();
        user.open({user.file("clades.csv", "tip.label,Nc,n0,n1\nE,12,7,3\n"),
                   user.file("groups.csv", "species,family\nA,X\nB,X\nC,Y\nD,Z\nE,W\n")});
        QVERIFY(user.shows("16 species · 4 tips · 2 clades"));
        user.click("Remove clades.csv");
        QVERIFY(user.shows("5 species · 4 tips · 1 clade"));
    }

    void aClassificationOffersItsRanksAndWidening() {
        WindowDriver user;
        user.openSmallStudy();
        user.drop(
            {user.file("ranks.csv", "species,genus,family\nA,a,X\nB,b,X\nC,c,Y\nD,d,Y\nE,e,Z\n")});
        user.click("Choose Rank…");
        user.pickFromOpenList("family");
        QVERIFY(user.shows("Y (mixed with E)"));
        user.click("Widen Groups");
        QVERIFY(user.shows("5 species · 2 tips · 2 clades"));
        QCOMPARE(user.study().data.tree.name(2), "Y and allies");
    }

    void generaTakeAChecklistOrRichnessAlone() {
        WindowDriver user;
        user.drop(
            {user.file("genera.nwk", "((Aus:2,Bus_b:2):1,Cus:3);"),
             user.file("list.csv", "species,x\nAus a,0\nAus b,1\nBus a,1\nBus b,0\nCus a,1\n")});
        QVERIFY(user.shows("read as a checklist"));
        user.click("The table is a checklist of all species");
        QVERIFY(user.shows("5 species · 3 tips · 2 clades"));
        user.drop({user.file("richness.csv", "genus,species\nAus,40\n")});
        QCOMPARE(user.study().data.compositions[2], (Composition{.richness = 40, .known = {1, 1}}));
    }

    void aLoneValueCanBeEitherState() {
        WindowDriver user;
        user.openSmallStudy();
        user.drop({user.file("lone.csv", "species,habit\nA,coast\nB,coast\n")});
        user.click("Choose State 1…");
        user.pickFromOpenList("not coast");
        QCOMPARE(user.study().data.compositions[tipA], Composition::speciesInState(0));
        user.choose("State 1 is", "coast");
        QCOMPARE(user.study().data.compositions[tipA], Composition::speciesInState(1));
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
