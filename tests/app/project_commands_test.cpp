#include "core/analysis/repeating_command.h"
#include "core/analysis/state_comments.h"
#include "core/formats/output_file.h"
#include "core/formats/project_envelope.h"
#include "tests/app/run_program.h"
#include "tests/common/shared_data.h"
#include "tests/core/analysis/project_examples.h"
#include "tests/core/analysis/study_builder.h"

#include <QJsonArray>
#include <QTemporaryDir>

using namespace cladewise;
using namespace cladewise::test;

class ProjectCommandsTest : public QObject {
    Q_OBJECT

    ProgramOutput run(const QString& arguments) const {
        return runProgram(folder_->path(), arguments.split(' ').replaceInStrings("''", ""));
    }

    double loglik(const QString& arguments) const {
        const ProgramOutput output =
            run("loglik " + arguments + " --json --rates " +
                "lambda0=0.3,lambda1=0.4,mu0=0.1,mu1=0.1,q01=0.1,q10=0.125");
        if (output.status != 0) {
            throw std::runtime_error(output.messages.toStdString());
        }
        return output.json()["loglik"].toDouble();
    }

    QString path(const QString& name) const { return folder_->filePath(name); }

    std::optional<QTemporaryDir> folder_;
    const QString files_ = "--tree t.nwk --states s.csv";

private slots:
    void init() {
        folder_.emplace();
        replaceFile(path("t.nwk"), "((A:2,B:2):3,(C:4,(D:1,E:1):3):1);");
        replaceFile(path("s.csv"), "species,x\nA,no\nB,yes\nC,no\nD,yes\nE,yes\n");
        replaceFile(path("other.csv"), "species,y\nA,1\nB,1\nC,0\nD,0\nE,1\n");
        QFile::copy(sourcePath("tests/fixtures/version-1.cladewise"), path("one.cladewise"));
        QCOMPARE(run("export " + files_ +
                     " --sampling 0.5 --no-survival --constrain mu1=mu0 --save p.cladewise")
                     .status,
                 0);
    }

    void aProjectNeedsNoOtherFile() {
        const double expected = loglik(files_ + " --sampling 0.5 --no-survival");
        QVERIFY(QFile::remove(path("t.nwk")) && QFile::remove(path("s.csv")));
        QCOMPARE(loglik("p.cladewise"), expected);
    }

    void optionsOverrideAProjectWhereverTheyStand() {
        QCOMPARE(loglik("--survival --sampling 1 p.cladewise"), loglik(files_));
        QCOMPARE(
            loglik("p.cladewise --states other.csv --root flat"),
            loglik("--tree t.nwk --states other.csv --root flat --sampling 0.5 --no-survival"));
        QCOMPARE(run("fit p.cladewise --json").json()["parameters"], 5);
        QCOMPARE(run("fit p.cladewise --json --constrain ''").json()["parameters"], 6);
        QCOMPARE(run("models p.cladewise --json --starts 2").json()["models"].toArray().size(), 8);
        QCOMPARE(run("surface one.cladewise --json --points 2").json()["x_rate"], "mu0");
        QCOMPARE(run("mcmc one.cladewise --json").json()["draws"], 2 * 2 * 12);
        QVERIFY(
            run("mcmc one.cladewise --json --ess 20 --sampler adaptive").json()["draws"].toInt() >
            2 * 2 * 12);
    }

    void swappedStatesLoseTheirNames() {
        run("export p.cladewise --state-names plain,winged --save p.cladewise");
        QCOMPARE(loadProject(path("p.cladewise")).project.study.coding.stateNames[1], "winged");
        run("export p.cladewise --state1 no --save p.cladewise");
        QCOMPARE(prepare(loadProject(path("p.cladewise")).project.study).stateNames[1], "no");
    }

    void constraintsAreNotMisreadInAnotherModel() {
        const ProgramOutput output = run("fit p.cladewise --model cid2");
        QCOMPARE(output.status, 2);
        VERIFY_MENTIONS(output.messages, "--constrain");
    }

    void refusesWhatIsNoGoodProject() {
        const QByteArray whole = readProjectBytes(path("p.cladewise"));
        replaceFile(path("cut.cladewise"), whole.left(500));
        replaceFile(path("new.cladewise"), QByteArray(whole).replace("t\": 2,", "t\": 999,"));
        for (const auto& [file, status, mention] : {std::tuple("cut.cladewise", 1, "damaged"),
                                                    {"new.cladewise", 1, "newer version"},
                                                    {"absent.cladewise", 1, "cannot be opened"},
                                                    {"t.nwk", 2, "--tree"}}) {
            const ProgramOutput output = run(QString("fit ") + file);
            QCOMPARE(output.status, status);
            VERIFY_MENTIONS(output.messages, mention);
        }
    }

    void savesARunAndExportsIt() {
        const QJsonObject json =
            run("mcmc p.cladewise --steps 50 --json --out logs --save p.cladewise").json();
        const ProjectFile file = loadProject(path("p.cladewise"));
        QCOMPARE(file.lastRun->request, RunRequest::of(file.project));
        QCOMPARE(file.lastRun->result->summary[Quantity::R1].mean,
                 json["summary"]["r1"]["mean"].toDouble());
        QCOMPARE(run("mcmc p.cladewise --json").json(), json);

        QCOMPARE(run("export p.cladewise --out out --json").json()["files"].toArray().size(), 8);
        const auto draws = [&](const QString& log) {
            const QByteArray text = readProjectBytes(path(log));
            return text.mid(text.indexOf("\niteration"));
        };
        QCOMPARE(draws("out/chain-4.log"), draws("logs/chain-4.log"));
        QCOMPARE(readStateNames(path("out"))[1], "yes");
        QCOMPARE(readStateNames(path("logs"))[0], "no");
    }

    void exportedDataGiveTheSameLikelihood() {
        const QString model = " --sampling 0.5 --root 0.3,0.7 --no-survival";
        QCOMPARE(run("export one.cladewise --out out --format nexus").status, 0);
        QCOMPARE(
            loglik("--tree out/tree.nex --states out/states.csv --clades out/clades.csv" + model),
            loglik("one.cladewise --sampling 0.5"));
        QCOMPARE(run("export one.cladewise --out kept --kept-run 15%").status, 0);
        QCOMPARE(run("export one.cladewise --out kept --kept-run 16%").status, 2);
        QCOMPARE(run("export --tree t.nwk --out bare").out, "bare/tree.nwk\n");
    }

    void overwritesNothingUnasked() {
        replaceFile(path("states.csv"), "mine");
        QCOMPARE(run("export p.cladewise --out .").status, 1);
        QVERIFY(!QFile::exists(path("tree.nwk")));
        QCOMPARE(readProjectBytes(path("states.csv")), "mine");
        QCOMPARE(run("export p.cladewise --out . --overwrite").status, 0);

        QCOMPARE(run("mcmc p.cladewise --save one.cladewise").status, 1);
        QCOMPARE(run("mcmc p.cladewise --save t.nwk --overwrite").status, 2);
        QCOMPARE(loadProject(path("one.cladewise")).keptRuns.size(), 2U);
    }

    void aShellReadsTheCommandAsMeant() {
        const QStringList arguments{"it's", "a b", "$HOME", "`x`", "", "é\n*", "q=1,r:2"};
        QProcess shell;
        shell.start("sh", {"-c", shellCommand(arguments).replace("cladewise-cli", "printf '%s|'")});
        QVERIFY(shell.waitForFinished());
        QCOMPARE(QString(shell.readAll()), arguments.join('|') + '|');
    }
};

QTEST_GUILESS_MAIN(ProjectCommandsTest)
#include "project_commands_test.moc"
