#include "tests/ui/window_driver.h"
#include "ui/window/appearance.h"

#include <QClipboard>
#include <QListWidget>

using namespace cladewise;
using namespace cladewise::test;

namespace {

void runBriefly(WindowDriver& user) {
    user.press({"Ctrl+3"});
    user.enter("Length of the run", "50");
    const auto before = user.report().record;
    user.click("Run");
    WindowDriver::waitUntil([&] { return user.report().record && user.report().record != before; },
                            "the run");
}

} // namespace

class FigureDialogTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        QLocale::setDefault(QLocale(QLocale::English));
        setUpAppearance();
    }

    void whatIsChosenIsPreviewedCopiedAndSaved() {
        WindowDriver user;
        user.openSmallStudy();
        runBriefly(user);
        user.trigger("Posteriors…");
        user.click("Remove the panel");
        user.enter("Name of state 1", "winged");
        user.choose("Preset", "One column, 85 mm");
        user.enter("Height", "200");
        user.enter("PNG, dpi", "127");
        QTRY_VERIFY_WITH_TIMEOUT(user.shows("85 × 200 mm; as PNG, 425 × 1,000 pixels"), 60'000);

        user.click("Copy");
        QTRY_VERIFY_WITH_TIMEOUT(user.shows("on the clipboard"), 60'000);
        QCOMPARE(QGuiApplication::clipboard()->image().size(), QSize(425, 1000));
        const QByteArray copied = QGuiApplication::clipboard()->mimeData()->data("image/svg+xml");

        user.click("Save…");
        const QString saved = user.savedAs(user.path("figure.svg"));
        QCOMPARE(saved, QString::fromUtf8(copied));
        QVERIFY(saved.contains(">State 1: winged<") && saved.contains(">Extinction<"));
        QVERIFY(!saved.contains(">Speciation<"));
    }

    void keptRunsTakeEstimatesAndNamesGivenLater() {
        WindowDriver user;
        user.open({user.file("size.csv", "species,size\nA,1\nB,4\nC,2\nD,5\nE,3\n"),
                   user.file("small.nwk", "((A:2,B:2):3,(C:4,(D:1,E:1):3):1);")});
        for (const double threshold : {2.5, 3.5}) {
            user.window.document().change(
                "Threshold", [=](Project& project) { project.study.coding.threshold = threshold; });
            user.settle();
            runBriefly(user);
            user.click("Keep This Run");
            user.press({"Ctrl+4"});
            user.compute("Find Maximum", FitTask::Estimate);
        }
        user.trigger("Kept Runs…");
        QCOMPARE(user.find<QListWidget>("Panels")->count(), 4);
        user.enter("Name of state 0", "small");
        const FigureSources sources = user.window.exporter().sources();
        for (const int number : {1, 2}) {
            QCOMPARE(sources.run(number)->stateNames[0], "small");
            QVERIFY(sources.run(number)->estimate);
        }
    }
};

QTEST_MAIN(FigureDialogTest)
#include "figure_dialog_test.moc"
