#include "core/analysis/constraint_text.h"
#include "core/analysis/rate_table.h"
#include "tests/core/analysis/study_builder.h"

#include <QTest>

using namespace cladewise;
using namespace cladewise::test;

class ConstraintsTest : public QObject {
    Q_OBJECT

    const Model bisse_{ModelKind::Bisse};

    Constraints parsed(const QString& text) const { return parseConstraints(text, bisse_); }

private slots:
    void printsOneFormForEachMeaning_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("printed");
        QTest::newRow("none") << " " << "";
        QTest::newRow("reversed") << "mu0 = 0, lambda0=lambda1" << "lambda1=lambda0,mu0=0";
        QTest::newRow("chain") << "q10=q01,q01=mu1" << "q01=mu1,q10=mu1";
        QTest::newRow("circle") << "mu0=mu1,mu1=mu0,q01=q01" << "mu1=mu0";
        QTest::newRow("tied, then fixed")
            << "mu0=mu1=0.123456789" << "mu0=0.123456789,mu1=0.123456789";
        QTest::newRow("fixed, then tied") << "q10=1e-09,q01=q10" << "q01=1e-09,q10=1e-09";
    }

    void printsOneFormForEachMeaning() {
        QFETCH(QString, text);
        QFETCH(QString, printed);
        QCOMPARE(describe(parsed(text), bisse_), printed);
        QVERIFY(parsed(printed) == parsed(text));
    }

    void explainsMistakes_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("mention");
        QTest::newRow("no value") << "mu0" << "found \"mu0\"";
        QTest::newRow("unknown") << "mu0=muA" << "no rate \"muA\"";
        QTest::newRow("not finite") << "mu0=inf" << "no rate \"inf\"";
        QTest::newRow("negative") << "mu0=-1" << "negative";
        QTest::newRow("contradiction")
            << "mu0=0,mu1=1,mu1=mu0" << "mu1=mu0 contradicts mu0=0,mu1=1";
    }

    void explainsMistakes() {
        QFETCH(QString, text);
        QFETCH(QString, mention);
        try {
            parsed(text);
            QFAIL("accepted");
        } catch (const ParameterError& error) {
            VERIFY_MENTIONS(QString(error.what()), mention);
        }
    }

    void mapsFreeRatesToAll() {
        const Constraints constraints = parsed("lambda1=lambda0,mu0=0.5,q10=mu1");
        const std::vector<double> free{1, 2, 3};
        QCOMPARE(constraints.expand(free), (std::vector<double>{1, 1, 0.5, 2, 3, 2}));
        QCOMPARE(constraints.reduce(constraints.expand(free)), free);
    }

    void knowsWhichAreNested() {
        QVERIFY(parsed("mu0=0,mu1=0").nestedIn(parsed("mu1=mu0")));
        QVERIFY(parsed("q10=q01=mu0").nestedIn(parsed("q10=q01")));
        QVERIFY(!parsed("mu1=mu0").nestedIn(parsed("mu0=0")));
        QVERIFY(!Constraints().nestedIn(parsed("mu1=mu0")));
    }

    void completesTablesOfRates() {
        const Constraints constraints = parsed("lambda1=lambda0,mu0=mu1=0");
        const auto read = [&](const QString& text) {
            return readRateTable(*tableOf(text), bisse_, constraints);
        };
        QCOMPARE(read("lambda1,q01,q10\n1,2,3\n").at(0), (std::vector<double>{1, 1, 0, 0, 2, 3}));
        QVERIFY_THROWS_EXCEPTION(FileError, read("lambda1,q01\n1,2\n"));
        QVERIFY_THROWS_EXCEPTION(FileError, read("lambda0,lambda1,q01,q10\n1,2,3,4\n"));
    }
};

QTEST_APPLESS_MAIN(ConstraintsTest)
#include "constraints_test.moc"
