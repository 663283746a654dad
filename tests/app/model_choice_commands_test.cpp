#include "tests/app/run_program.h"
#include "tests/common/shared_data.h"

#include <QFile>
#include <QJsonArray>

using namespace cladewise::test;

namespace {

ProgramOutput runOnLizards(const QString& command) {
    return runProgram(
        sourcePath("resources/examples"),
        (command + " --tree liolaemidae.nwk --states liolaemidae.csv --seed 1").split(' '));
}

} // namespace

class ModelChoiceCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void fitAgreesWithLoglik() {
        const QString constraints = " --json --constrain mu1=mu0,q10=0";
        const QJsonObject fit = runOnLizards("fit --intervals" + constraints).json();
        QCOMPARE(fit["aic"].toDouble(), 8 - 2 * fit["loglik"].toDouble());
        QCOMPARE(fit["rates"].toObject().size(), 6);
        QStringList rates;
        for (const QString name : {"lambda0", "lambda1", "mu1", "q01"}) {
            const double rate = fit["rates"][name].toDouble(-1);
            QVERIFY(fit["intervals"][name]["lower"].toDouble(1e9) <= rate);
            QVERIFY(fit["intervals"][name]["upper"].toDouble() > rate);
            rates << name + '=' + QString::number(rate, 'g', 17);
        }
        const QJsonObject at =
            runOnLizards("loglik --rates " + rates.join(',') + constraints).json();
        QCOMPARE(at.value("loglik").toDouble(), fit["loglik"].toDouble());
    }

    void surfaceIsAGridByRows() {
        const QJsonObject json =
            runOnLizards("surface --json --x q01=0:0.1 --y q10=0:0.2 --points 3").json();
        QCOMPARE(json["y"].toArray(), (QJsonArray{0, 0.1, 0.2}));
        QVERIFY(json["loglik"][0][0].isNull());
        QVERIFY(json["loglik"][0][1].toDouble() > json["fit"]["loglik"].toDouble() - 0.1);
        QVERIFY(json["loglik"][1][0].toDouble() < json["fit"]["loglik"].toDouble() - 5);
    }

    void modelsListsAllEight() {
        const QJsonArray models = runOnLizards("models --json").json().value("models").toArray();
        QCOMPARE(models.size(), 8);
        QCOMPARE(models[7]["constraints"].toString(), "lambda1=lambda0,mu1=mu0,q10=q01");
        for (const char* key : {"loglik", "parameters", "aic", "delta_aic", "weight", "df", "p"}) {
            QVERIFY2(models[7][key].isDouble(), key);
        }
    }

    void mcmcGivesModelProbabilities() {
        const QJsonObject json = runOnLizards("mcmc --average-models --json").json();
        QVERIFY(json["converged"].toBool());
        QVERIFY(json["summary"]["r_rel"]["mean"].isDouble());
        const QJsonArray models = json["models"].toArray();
        QCOMPARE(models.size(), 8);
        double total = 0;
        for (const QJsonValue model : models) {
            total += model["probability"].toDouble();
            QVERIFY(model["error"].toDouble() > 0);
        }
        QCOMPARE(total, 1.0);
    }

    void exitsWithTheRightStatus_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("mention");
        QTest::newRow("fit") << 0 << "ln L = -696.89";
        QTest::newRow("models") << 0 << "equal lambda, mu";
        QTest::newRow("surface --x mu0 --y mu1 --slice") << 0 << "loglik";
        QTest::newRow("fit --constrain q01=0,q10=0") << 1 << "impossible";
        QTest::newRow("fit --constrain lambda1=lambda0 --model cid2") << 2 << "lambdaA";
        QTest::newRow("mcmc --average-models --constrain mu0=0") << 2 << "--constrain";
        QTest::newRow("fit --starts -1") << 2 << "--starts";
        QTest::newRow("models --constrain mu0=0") << 2 << "--constrain";
        QTest::newRow("surface --x mu0 --y mu1 --constrain mu0=0") << 2 << "fixed";
        QTest::newRow("surface --x mu0=1:0 --y mu1") << 2 << "range";
        QTest::newRow("loglik --rates mu0=1 --constrain mu0=0") << 2 << "contradicts";
        QTest::newRow("loglik --rates mu0=1 --constrain mu1=mu0") << 2 << "lambda1, q01";
    }

    void exitsWithTheRightStatus() {
        QFETCH(int, status);
        QFETCH(QString, mention);
        const ProgramOutput output = runOnLizards(QTest::currentDataTag());
        QCOMPARE(output.status, status);
        QVERIFY2((status == 0 ? output.out : output.messages).contains(mention),
                 qPrintable(output.out + output.messages));
    }

    void fitReachesTheReferenceValues() {
        SKIP_WITHOUT_SHARED_DATA();
        QFile file(sharedPath("reference/fits.json"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QJsonArray references = QJsonDocument::fromJson(file.readAll()).array();
        QVERIFY(!references.isEmpty());
        int seed = 0;
        for (const QJsonValue reference : references) {
            const QStringList command{"fit", "--json", "--seed", QString::number(++seed)};
            const QJsonObject fit =
                runProgram(sharedPath(""),
                           command + reference["options"].toVariant().toStringList())
                    .json();
            QVERIFY2(std::abs(fit["loglik"].toDouble() - reference["loglik"].toDouble()) < 0.001,
                     qPrintable(reference["name"].toString()));
        }
    }
};

QTEST_GUILESS_MAIN(ModelChoiceCommandsTest)
#include "model_choice_commands_test.moc"
