#include "core/analysis/lab/power.h"
#include "core/analysis/project_file.h"
#include "core/analysis/support/support_results.h"
#include "core/formats/input_text.h"
#include "core/formats/matrix_file.h"
#include "core/formats/tree_sample.h"
#include "tests/app/run_program.h"
#include "tests/common/shared_data.h"
#include "tests/core/analysis/study_builder.h"

#include <QDir>
#include <QJsonArray>
#include <QTemporaryDir>

using namespace cladewise;
using namespace cladewise::test;

class SupportAndLabCommandsTest : public QObject {
    Q_OBJECT

    ProgramOutput run(const QString& command) const {
        return runProgram(folder_.path(), command.split(' '));
    }
    QByteArray contents(const QString& name) const {
        return readBytes(folder_.filePath(name), 10'000'000);
    }

    QTemporaryDir folder_;

private slots:
    void initTestCase() {
        for (const QString suffix : {"nex", "nwk", "csv"}) {
            QVERIFY(QFile::copy(sourcePath("resources/examples/beetles." + suffix),
                                folder_.filePath("b." + suffix)));
        }
    }

    void supportGivesJustWhatIsAskedFor() {
        const QJsonObject json = run("support --matrix b.nex --measures bremer,jackknife_ncm "
                                     "--replicates 10 --seed 1 --json")
                                     .json();
        QVERIFY(json["length"].toInt() > 200 && json["ncm_loglik"].toDouble() < 0);
        QVERIFY(json["splits"].toArray().size() > 40);
        for (const QJsonValue split : json["splits"].toArray()) {
            QCOMPARE(split.toObject().keys(), (QStringList{"bremer", "jackknife_ncm", "taxa"}));
            QVERIFY(!split["taxa"].toArray().contains("Outgroup"));
        }
        QCOMPARE(run("support --matrix b.nex --measures bremmer").status, 2);
        QCOMPARE(run("support").status, 2);
        QCOMPARE(run("support --matrix b.csv").status, 1);
        VERIFY_MENTIONS(run("support --matrix b.nex --outgroup Nobody").messages, "Nobody");
    }

    void supportWritesTreesThatReadBack() {
        const QString command = "support --matrix b.nex --measures bootstrap_parsimony,bremer "
                                "--replicates 10 --seed 1 --out s";
        QCOMPARE(run(command + " --figures svg").status, 0);
        QVERIFY(contents("s/parsimony.svg").contains("Outgroup") &&
                contents("s/comparison.svg").contains("Disagree"));
        QVERIFY(contents("s/clades.csv").startsWith("taxa,size,bremer,bootstrap_parsimony"));
        VERIFY_MENTIONS(run(command).messages, "--overwrite");
        QVERIFY(
            run("support --trees s/bremer.nwk --json").json()["splits"][0]["file_values"].toInt() >=
            1);
        QVERIFY(run("support --trees s/best_parsimony.nwk --json")
                    .json()["splits"][0]["sample"]
                    .toDouble() > 0);
    }

    void supportCollapsesIntoAProject() {
        const QString command = "support --matrix b.nex --tree b.nwk --states b.csv --measures "
                                "none --replicates 40 --seed 1 --collapse-by bootstrap_parsimony";
        const QJsonValue plan =
            run(command + " --cut-off 0.5 --json --save c.cladewise").json()["collapse"];
        const ProjectFile file = loadProject(folder_.filePath("c.cladewise"));
        QVERIFY(plan["species_lost"].toInt() > 3);
        QCOMPARE(std::ssize(prepare(file.project.study).data.tree.tips()),
                 44 - plan["species_lost"].toInt() + plan["clades"].toArray().size());
        QVERIFY(file.support->request == file.project.support.request);
        const ProgramOutput refused = run(command + " --cut-off 2 --save d.cladewise");
        QVERIFY(refused.status == 1 && refused.messages.contains("root"));
        const ProjectFile kept = loadProject(folder_.filePath("d.cladewise"));
        QVERIFY(kept.support && kept.project.study.collapsedNodes.empty());
    }

    void simulateWritesWhatOtherCommandsRead() {
        const QString rates =
            " --rates lambda0=0.2,lambda1=0.3,mu0=0.05,mu1=0.05,q01=0.05,q10=0.05";
        QCOMPARE(run("simulate --species 80 --seed 4 --out a --json" + rates).json()["species"],
                 80);
        QCOMPARE(run("simulate --species 80 --seed 4 --out b" + rates).status, 0);
        QVERIFY(contents("a/tree.nwk") == contents("b/tree.nwk") &&
                contents("a/states.csv").count('\n') == 81);
        VERIFY_MENTIONS(run("simulate --out a").messages, "--overwrite");
        QCOMPARE(
            run("simulate --species 80 --unresolved 0.4 --hide-states 0.1 --seed 4 --out c" + rates)
                .status,
            0);
        QVERIFY(run("loglik --tree c/tree.nwk --states c/states.csv --clades c/clades.csv --json" +
                    rates)
                    .json()["loglik"]
                    .toDouble() < 0);
        QCOMPARE(run("simulate --age 500 --out d").status, 1);
        QCOMPARE(run("simulate --model cid2 --out d").status, 2);
    }

    void powerInPartsEqualsOneRun() {
        const QString command = "power --species 30 --trees 2 --levels 1,0.6 --seed 3 --out ";
        QCOMPARE(run(command + "whole --json").json()["points"].toArray().size(), 8);
        QCOMPARE(run(command + "parts --part 3/3").status, 0);
        QCOMPARE(run(command + "parts --part 1/3 --threads 1").status, 0);
        VERIFY_MENTIONS(run(command + "parts").messages, "--resume");
        QCOMPARE(run(command + "parts --resume --figures svg").status, 0);
        QCOMPARE(contents("parts/power.csv"), contents("whole/power.csv"));
        QVERIFY(contents("parts/rates.svg").contains("Proportion of tips"));
        VERIFY_MENTIONS(run("power --species 31 --resume --out parts").messages, "other settings");
    }

    void opensAVersionTwoProjectWhole() {
        const ProjectFile file = loadProject(sourcePath("tests/fixtures/version-2.cladewise"));
        const SupportSettings& support = file.project.support;
        QVERIFY(support.request.matrix->matrix.taxa.size() == 5 &&
                support.request.trees->treeCount == 4);
        QVERIFY(support.request.burnIn == 0.25 && support.request.replicates == 20 &&
                support.outgroup == QStringList{"E"});
        QVERIFY(support.linked == SupportMeasure::Sample && support.cutOff == 0.6);
        QVERIFY(file.support->request == support.request && file.support->values.size() == 8 &&
                file.support->agreement->hasConverged());
        QCOMPARE(file.support->parsimony->score, 7);
        QCOMPARE(file.project.study.truth, ModelRates::usual(ModelKind::Cid2));
        QVERIFY(file.project.lab.simulation.age == 12.5 &&
                file.project.lab.loss == (KnowledgeLoss{0.5, 0.1}));
        QVERIFY(file.power->request == file.project.lab.power && file.power->isFinished());

        ProjectFile again = parseProject(projectBytes(file, "p"), "p");
        SupportResults results = *again.support;
        results.request = file.support->request;
        QVERIFY(results == *file.support && *again.power == *file.power &&
                again.project.lab == file.project.lab);
    }
};

QTEST_GUILESS_MAIN(SupportAndLabCommandsTest)
#include "support_and_lab_commands_test.moc"
