#include "tests/app/run_program.h"
#include "tests/common/shared_data.h"

#include <QJsonArray>
#include <QTemporaryDir>

namespace cladewise::test {
namespace {

QStringList stringsOf(const QJsonValue& array) {
    return array.toVariant().toStringList();
}

void addReferenceCases(const QString& name) {
    SKIP_WITHOUT_SHARED_DATA();
    QTest::addColumn<QJsonObject>("expected");
    QFile file(sharedPath("reference/" + name));
    QVERIFY(file.open(QIODevice::ReadOnly));
    for (const auto entry : QJsonDocument::fromJson(file.readAll()).array()) {
        QTest::newRow(qPrintable(entry.toObject()["name"].toString())) << entry.toObject();
    }
}

void checkReferenceCase(double tolerance) {
    QFETCH(const QJsonObject, expected);
    const ProgramOutput output = runProgram(sharedPath(""), QStringList{"loglik", "--json"} +
                                                                stringsOf(expected["options"]));
    for (const QString& word : stringsOf(expected["mentions"])) {
        QVERIFY2(output.messages.contains(word), qPrintable(output.messages));
    }
    if (expected["refused"].toBool()) {
        QCOMPARE(output.status, 1);
        QCOMPARE(output.out, "");
        return;
    }
    QVERIFY2(output.status == 0, qPrintable(output.messages));
    const double error = output.json()["loglik"].toDouble(qQNaN()) - expected["loglik"].toDouble();
    QVERIFY2(std::abs(error) <= tolerance, qPrintable(QString::number(error)));
}

} // namespace

class LoglikCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    const QString rates_ = "lambda0=0.4,lambda1=0.9,mu0=0.1,mu1=0.5,q01=0.2,q10=0.05";

    void write(const QString& name, const QByteArray& text) const {
        QFile file(folder_.filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(text);
    }

    ProgramOutput loglik(const QStringList& options) const {
        return runProgram(folder_.path(),
                          QStringList{"loglik", "--json", "--tree", "tree.nwk"} + options);
    }

    /// At `rates_`. NaN, which equals no result, if there is none.
    double valueWith(const QStringList& options) const {
        return loglik(QStringList{"--rates", rates_} + options).json()["loglik"].toDouble(qQNaN());
    }

private slots:
    void initTestCase() {
        write("tree.nwk", "((Aus_a:1,Aus_b:1):2,(Bus_c:2,Cus_d:2):1);");
        write("states.csv", "species,state\nAus_a,0\nAus_b,1\nBus_c,1\nCus_d,0\n");
    }

    void matchesTheReference_data() { addReferenceCases("likelihoods.json"); }
    void matchesTheReference() { checkReferenceCase(1e-6); }

    void readsAwkwardFiles_data() { addReferenceCases("inputs.json"); }
    void readsAwkwardFiles() { checkReferenceCase(1e-4); }

    void givesAValueForEachRowOfARatesFile() {
        write("rates.csv", "Grid\n\nQ10;Q01;mu1;mu0;lambda1;lambda0\n0,05;0,2;0,5;0,1;0,9;0,4\n"
                           "0;0;0;0;1;1\n");
        const QJsonArray values = loglik({"--states", "states.csv", "--rates-file", "rates.csv"})
                                      .json()["loglik"]
                                      .toArray();
        QCOMPARE(values.size(), 2);
        QCOMPARE(values[0].toDouble(), valueWith({"--states", "states.csv"}));
        QVERIFY(values[1].isNull()); // Both states, and no way between them.
    }

    void namesTheLineOfABadRate() {
        write("bad.csv", "lambda0,lambda1,mu0,mu1,q01,q10\n1,1,1,1,1,1\n1,1,-1,1,1,1\n");
        const ProgramOutput output = loglik({"--states", "states.csv", "--rates-file", "bad.csv"});
        QCOMPARE(output.status, 1);
        QVERIFY2(output.messages.contains("bad.csv, line 3"), qPrintable(output.messages));
    }

    void getsTheSameCladeFromEveryKindOfTable() {
        write("clades.csv", "tip.label,Nc,n0,n1\nBus_c,3,0,1\n");
        const double expected = valueWith({"--states", "states.csv", "--clades", "clades.csv"});
        QVERIFY(std::isfinite(expected));

        write("richness.csv", "tip,richness\nBus_c,3\n");
        QCOMPARE(valueWith({"--states", "states.csv", "--clades", "richness.csv"}), expected);
        write("checklist.csv",
              "species,state\nAus_a,0\nAus_b,1\nBus_c,1\nBus_e,?\nBus_f,?\nCus_d,0\n");
        QCOMPARE(valueWith({"--checklist", "checklist.csv"}), expected);
        write("genera.csv", "species,genus\nBus_c,Bus\nBus_e,Bus\nBus_f,Bus\n");
        QCOMPARE(valueWith({"--states", "states.csv", "--classification", "genera.csv"}), expected);
    }

    void refusesACladeAboveTheLimit() {
        write("huge.csv", "tip.label,Nc,n0,n1\nBus_c,1000001,0,0\n");
        const ProgramOutput output =
            loglik({"--states", "states.csv", "--clades", "huge.csv", "--rates", rates_});
        QCOMPARE(output.status, 1);
        QVERIFY2(output.messages.contains("Bus_c"), qPrintable(output.messages));
    }

    void explainsWrongUsage_data() {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QString>("mention");
        QTest::newRow("no rates") << QStringList{} << "--rates";
        QTest::newRow("missing rate") << QStringList{"--rates", "lambda0=1"} << "q10";
        QTest::newRow("unknown rate") << QStringList{"--rates", rates_ + ",nu=1"} << "nu";
        QTest::newRow("negative rate") << QStringList{"--rates", "mu0=-1"} << "mu0=-1";
        QTest::newRow("sampling") << QStringList{"--rates", rates_, "--sampling", "0"}
                                  << "--sampling";
        QTest::newRow("root") << QStringList{"--rates", rates_, "--root", "left"} << "--root";
    }
    void explainsWrongUsage() {
        QFETCH(const QStringList, options);
        QFETCH(const QString, mention);
        const ProgramOutput output = loglik(QStringList{"--states", "states.csv"} + options);
        QCOMPARE(output.status, 2);
        QCOMPARE(output.out, "");
        QVERIFY2(output.messages.contains(mention), qPrintable(output.messages));
    }
};

} // namespace cladewise::test

QTEST_GUILESS_MAIN(cladewise::test::LoglikCommandTest)
#include "loglik_command_test.moc"
