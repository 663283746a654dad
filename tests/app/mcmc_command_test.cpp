#include "tests/app/run_program.h"
#include "tests/core/analysis/study_builder.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>
#include <sys/resource.h>

using namespace cladewise;
using namespace cladewise::test;

class McmcCommandTest : public QObject {
    Q_OBJECT

    static QStringList mcmc(const QString& options, const QString& tree = "one.nwk") {
        return ("mcmc --states states.csv --tree " + tree + ' ' + options).split(' ');
    }

    ProgramOutput run(const QStringList& arguments) const {
        return runProgram(folder_.path(), arguments);
    }

    void write(const QString& name, const QByteArray& text) const {
        QFile file(folder_.filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(text);
    }

    QByteArray read(const QString& name) const {
        QFile file(folder_.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    QByteArrayList logsIn(const QString& run) const {
        QByteArrayList logs;
        for (const QString& name : QDir(folder_.filePath(run)).entryList({"chain-*.log"})) {
            logs << read(run + '/' + name);
        }
        return logs;
    }

    void start(QProcess& process, const QStringList& arguments) const {
        process.setWorkingDirectory(folder_.path());
        process.start(CLI_PROGRAM, arguments);
    }

    QTemporaryDir folder_;

private slots:
    void initTestCase() {
        const QByteArray tree = "(((A:1,B:1):2,C:3):2,(D:4,E:4):1);\n";
        write("one.nwk", tree);
        write("two.nwk", tree + "(((A:2,C:2):1,B:3):3,(D:4,E:4):2);\n");
        write("bad.nwk", tree + "((A:1,B:1,C:1):4,(D:4,E:4):1);\n");
        write("states.csv", "species,state\nA,0\nB,1\nC,0\nD,1\nE,1\n");
        write("d.csv", "tip.label,Nc,n0,n1\nD,3,1,2\n");
        write("e.csv", "tip.label,Nc,n0,n1\nE,3,1,2\n");
    }

    void printsTheDocumentedJson() {
        const ProgramOutput output = run(mcmc("--json --seed 1 --ess 300"));
        QCOMPARE(output.status, 0);
        const QJsonObject json = output.json();
        QVERIFY(json["converged"].toBool());
        QVERIFY(json["p_r1_gt_r0"].isDouble() && json["p_q10_gt_q01"].isDouble());
        for (const QString& name :
             QString("lambda0 lambda1 mu0 mu1 q01 q10 r0 r1 r_rel").split(' ')) {
            for (const char* key : {"mean", "sd", "median", "q025", "q975", "ess_tail", "rhat"}) {
                QVERIFY(json["summary"][name][key].isDouble());
            }
            QVERIFY(json["summary"][name]["ess"].toDouble() >= 300);
        }
        QVERIFY(json["summary"]["q01"]["hardly_informed"].toBool());
        QCOMPARE(run(mcmc("--json --seed 1 --ess 300 --threads 3")).out, output.out);
    }

    void takesPriorsAndConstraints() {
        const QJsonObject json = run(mcmc("--json --steps 50 --constrain lambda1=lambda0,mu0=0.25 "
                                          "--prior gamma:0.1:2,q01=uniform:3:4,q10=lognormal:1:2"))
                                     .json();
        QCOMPARE(json["priors"]["mu1"].toString(), "gamma (mean 0.1, shape 2)");
        QCOMPARE(json["priors"]["q10"].toString(), "log-normal (mean 1, sd of log 2)");
        QVERIFY(json["summary"]["q01"]["q025"].toDouble() > 3);
        QCOMPARE(json["summary"]["mu0"]["mean"].toDouble(), 0.25);
        QCOMPARE(json["summary"]["lambda1"], json["summary"]["lambda0"]);
        QCOMPARE(
            run(mcmc("--json --steps 9 --prior-mean q01=7")).json().value("prior_means")["q01"], 7);
    }

    void poolsTreesAndCladeTables() {
        const QJsonObject json =
            run(mcmc("--json --steps 50 --clades d.csv --other-clades e.csv", "two.nwk")).json();
        QCOMPARE(json["draws"], 4 * 4 * 50);
        QCOMPARE(json["data_sets"][3]["name"].toString(), "tree 2, e.csv");
        QVERIFY(json["summary"]["r0"]["sd_between"].toDouble() > 0);

        const ProgramOutput refused = run(mcmc("--json", "bad.nwk"));
        QCOMPARE(refused.status, 1);
        VERIFY_MENTIONS(refused.messages, "tree 2");
    }

    void refusesWrongUsage() {
        for (const char* options :
             {"--ess 10 --steps 10", "--sampler gibbs", "--prior gamma:1", "--prior uniform:2:1",
              "--prior x=exponential:1", "--prior-mean 0", "--resume", "--other-clades e.csv",
              "--part 1/2 --out p --seed 1", "--part 1/2 --out p --steps 9",
              "--part 3/2 --out p --steps 9 --seed 1", "--part 1/5 --out p --steps 9 --seed 1",
              "--constrain lambda0=lambda1=mu0=mu1=q01=q10=1",
              "--constrain mu1=mu0 --prior-mean mu1=2"}) {
            const ProgramOutput output = run(mcmc(options));
            QVERIFY2(output.status == 2 && output.out.isEmpty(), options);
        }
    }

    void writesLogsForTracerAndKeepsEarlierOnes() {
        QCOMPARE(run(mcmc("--steps 30 --chains 2 --out logs")).status, 0);
        const QByteArrayList logs = logsIn("logs");
        QCOMPARE(logs.size(), 2);
        QByteArrayList lines = logs[1].split('\n');
        QVERIFY(lines.takeLast().isEmpty());
        while (lines.front().startsWith('#')) {
            lines.removeFirst();
        }
        QCOMPARE(lines.takeFirst(), "iteration\tlambda0\tlambda1\tmu0\tmu1\tq01\tq10\tr0\tr1\t"
                                    "r_rel\tlikelihood\tprior\tposterior");
        QCOMPARE(lines.size(), 30);
        for (int row = 0; row < 30; ++row) {
            QVERIFY(lines[row].startsWith(QByteArray::number(row) + '\t'));
            QCOMPARE(lines[row].count('\t'), 12);
        }
        VERIFY_MENTIONS(run(mcmc("--steps 30 --out logs")).messages, "earlier-1");
        QCOMPARE(logsIn("logs/earlier-1"), logs);
    }

    void resumesAfterBeingKilled() {
        const QString options = "--json --seed 5 --steps 30000 --chains 2 --out ";
        const ProgramOutput alone = run(mcmc(options + "alone"));
        QProcess process;
        start(process, mcmc(options + "killed"));
        while (read("killed/checkpoint").isEmpty() && !process.waitForFinished(1)) {
        }
        process.kill();
        process.waitForFinished();
        write("killed/chain-1.log", read("killed/chain-1.log") + "7\t0.12"); // Cut off in mid-line.

        QCOMPARE(run(mcmc(options + "killed --resume")).out, alone.out);
        QVERIFY(logsIn("killed") == logsIn("alone"));
    }

    void refusesToResumeAnotherRun() {
        QCOMPARE(run(mcmc("--steps 40 --out other --resume")).status, 0);
        const QByteArrayList logs = logsIn("other");
        const auto refusal = [&](const QString& options, const QString& tree = "one.nwk") {
            const ProgramOutput output = run(mcmc("--out other --resume " + options, tree));
            return output.status == 1 ? output.messages : QString();
        };
        VERIFY_MENTIONS(refusal("--steps 41"), "other settings");
        VERIFY_MENTIONS(refusal("--steps 40 --constrain mu0=0"), "other settings");
        VERIFY_MENTIONS(refusal("--steps 40", "two.nwk"), "other data");
        QCOMPARE(run(mcmc("--steps 40 --out other --resume --threads 1")).status, 0);
        QCOMPARE(logsIn("other"), logs);

        write("other/chain-2.log", logs[1].chopped(200));
        VERIFY_MENTIONS(refusal("--steps 40"), "chain-2.log is cut short");
        write("other/checkpoint", read("other/checkpoint").chopped(1));
        VERIFY_MENTIONS(refusal("--steps 40"), "damaged");
        write("other/checkpoint", read("other/checkpoint").replace("format", "format 0"));
        VERIFY_MENTIONS(refusal("--steps 40"), "version");
    }

    void mergesPartsIntoTheSingleRun() {
        for (const QString sampler : {"adaptive", "slice"}) {
            const QString options = "--json --seed 2 --steps 60 --sampler " + sampler + " --out ";
            const auto runPart = [&](const QString& part) {
                return run(mcmc(options + sampler + " --part " + part, "two.nwk")).status;
            };
            QCOMPARE(runPart("1/3") + runPart("3/3"), 0);
            const ProgramOutput early = run({"merge", sampler});
            QCOMPARE(early.status, 1);
            VERIFY_MENTIONS(early.messages, "part-2");
            QCOMPARE(runPart("2/4"), 0);
            VERIFY_MENTIONS(run({"merge", sampler}).messages, "should hold part 2 of 3");
            QCOMPARE(runPart("2/3"), 0);

            const ProgramOutput single = run(mcmc(options + "single", "two.nwk"));
            QCOMPARE(run({"merge", sampler, "--json"}).out, single.out);
            QCOMPARE(logsIn(sampler).size(), 8);
            QVERIFY(logsIn(sampler) == logsIn("single"));
            QCOMPARE(read(sampler + "/checkpoint"), read("single/checkpoint"));
        }
    }

    void survivesAFullDisk() {
        const QString options = "--seed 3 --steps 1500 --chains 2 --out ";
        QProcess process;
        process.setChildProcessModifier([] {
            const rlimit limit{200'000, 200'000}; // Writes past this size fail as on a full disk.
            setrlimit(RLIMIT_FSIZE, &limit);
            std::signal(SIGXFSZ, SIG_IGN);
        });
        start(process, mcmc(options + "full"));
        QVERIFY(process.waitForFinished(-1));
        QCOMPARE(process.exitCode(), 1);
        QVERIFY(process.readAllStandardError().contains("chain-1.log cannot be written"));

        QCOMPARE(run(mcmc(options + "roomy")).status, 0);
        const QByteArray kept = read("full/chain-1.log");
        QVERIFY(kept.endsWith('\n') && read("roomy/chain-1.log").startsWith(kept));
        VERIFY_MENTIONS(run(mcmc(options + "full --resume")).messages, "The checkpoint is at");
        QVERIFY(logsIn("full") == logsIn("roomy"));
    }
};

QTEST_GUILESS_MAIN(McmcCommandTest)
#include "mcmc_command_test.moc"
