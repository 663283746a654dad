#include "core/analysis/checked_likelihood.h"
#include "core/analysis/support/measure_support.h"
#include "core/analysis/support/support_export.h"
#include "core/analysis/support/support_link.h"
#include "core/formats/tree_sample.h"
#include "tests/core/analysis/study_builder.h"

#include <QTest>

using namespace cladewise;
using namespace cladewise::test;

namespace {

const char* const dated = "((((A:1,B:1):1,C:2):1,D:3):1,((E:1,F:1):1,(G:1,H:1):1):2);";
const char* const states = "species,state\nA,0\nB,1\nC,1\nD,0\nE,1\nF,1\nG,0\nH,0";

SupportResults supportOf(const QByteArray& trees, double burnIn = 0) {
    return measureSupport({.trees = sampleFromBytes(trees, "sample.tre"), .burnIn = burnIn},
                          Workers());
}

/// The tips after collapsing, or else the refusal.
QString collapsed(Study study, const SupportResults* results, double cutOff) {
    const PreparedStudy prepared = prepare(study);
    const CollapsePlan plan = planCollapse(
        prepared, linkSupport(study, prepared, results, linkableMeasures(study, results).at(0)),
        cutOff);
    if (!plan.refusal.isEmpty()) {
        return plan.refusal;
    }
    plan.applyTo(study, prepared);
    return outcomeOf(study) + QString(" lost %1").arg(plan.speciesLost);
}

QString newickOf(const SupportResults& results, const QStringList& outgroup) {
    return treeBytes(
               std::array{outputTree(supportTree(results, results.measures().at(0), outgroup))},
               TreeFormat::Newick)
        .trimmed();
}

} // namespace

class SupportLinkTest : public QObject {
    Q_OBJECT

private slots:
    void countsCladesWhateverTheRoot() {
        const QByteArray trees =
            "((A,C),(B,D),E); ((A,B),(C,D),E); (A,(B,(E,(D,C)))); (((A,B),C),(D,E));";
        QCOMPARE(newickOf(supportOf(trees), {"E"}), "(E,(C,D,(A,B)0.75));");
        QCOMPARE(newickOf(supportOf(trees, 0.25), {"a", "B"}), "((A,B)1,(E,(C,D)0.666667)1);");
        QVERIFY_THROWS_EXCEPTION(FileError, supportOf("((A,B),(C,D)); ((A,B),(C,X));"));
    }

    void readsWhatMrBayesWrites() {
        const QByteArray start = "#NEXUS begin trees; tree a = ";
        QCOMPARE(newickOf(supportOf(start + "((A,B)0.6,C,D); tree b = ((A,B),C,D); end;"), {"D"}),
                 "(D,(C,(A,B)0.6));");
        QCOMPARE(newickOf(supportOf(start +
                                    "[&W 0.9] ((A,B),C,D); tree b = [&W 1/10] ((A,C),B,D); end;"),
                          {"D"}),
                 "(D,(C,(A,B)0.9));");
        QVERIFY_THROWS_EXCEPTION(FileError, supportOf("((A,B),C,D);"));
    }

    void aWeakBranchCollapsesItsParent() {
        const SupportResults results = supportOf("((((A,B)60,C)90,D)100,((E,F)95,(G,H)80));");
        const Study study = studyOf(dated, states);
        QCOMPARE(collapsed(study, &results, 60), "0 1 1 0 1 1 0 0 lost 0");
        QCOMPARE(collapsed(study, &results, 70), "3:1/2 0 1 1 0 0 lost 3");
        QCOMPARE(collapsed(study, &results, 91), "4:2/2 4:2/2 lost 8");
        VERIFY_MENTIONS(collapsed(study, &results, 101), "A branch from the root is weak");
    }

    void aConflictIsWeakAtAnyCutOff() {
        const SupportResults results = supportOf("((((A,C)60,B)90,D)100,((E,F)95,(G,H)80));");
        QCOMPARE(collapsed(studyOf(dated, states), &results, 0), "3:1/2 0 1 1 0 0 lost 3");
    }

    void cladesAreMatchedByTheTaxaInCommon() {
        // Without B, the branch to A and B is not tested. X and Y are not in the dated tree.
        const SupportResults results =
            supportOf("(Y,((((a,X)10,C)90,D)100,((E,F)40,(G,H)80)100));");
        QCOMPARE(collapsed(studyOf(dated, states), &results, 50), "0 1 1 0 4:2/2 lost 4");
        const SupportResults strangers = supportOf("((A,B)1,(X,Y),Z);");
        QVERIFY_THROWS_EXCEPTION(AnalysisError, collapsed(studyOf(dated, states), &strangers, 1));
    }

    void theTreesOwnValuesServeToo() {
        Study study = studyOf("(Out:5,((((A:1,B:1)[&posterior=0.6]:1,C:2)[&posterior=1]:1,D:3):1,("
                              "E:2,F:2)[&posterior=0.9]:2):1);",
                              states);
        study.clades = tableOf("tip.label,Nc,n0,n1\nC,10,0,0");
        QCOMPARE(collapsed(study, nullptr, 0.7), "? 12:1/1 0 1 1 lost 12");
        QCOMPARE(collapsed(study, nullptr, 0.95), "? 15:2/3 lost 15");
        study.droppedTips = {"Out"};
        VERIFY_MENTIONS(collapsed(study, nullptr, 0.95), "root");
        QVERIFY(linkableMeasures(studyOf(dated), nullptr).empty());
    }
};

QTEST_APPLESS_MAIN(SupportLinkTest)
#include "support_link_test.moc"
