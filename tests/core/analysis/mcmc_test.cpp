#include "core/analysis/alternatives.h"
#include "core/analysis/recorded_run.h"
#include "tests/common/shared_data.h"
#include "tests/core/analysis/study_builder.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <thread>

using namespace cladewise;
using namespace cladewise::test;

namespace {

const QString oneTree = "(((A:1,B:1):2,C:3):2,(D:4,E:4):1);";
const QString states = "species,state\nA,0\nB,1\nC,0\nD,1\nE,1\n";

std::vector<DataSet> smallData(const QString& trees = oneTree) {
    return prepareAlternatives(studyOf(trees, states)).dataSets;
}

McmcOptions fixedLength(std::size_t steps, SamplerKind sampler = SamplerKind::Adaptive) {
    McmcOptions options;
    options.steps = steps;
    options.sampler = sampler;
    options.threads = 1;
    return options;
}

struct Observer : McmcObserver {
    void drawn(std::size_t /*chain*/, const Draw& /*draw*/, bool warmingUp) override {
        ++(warmingUp ? previews : kept);
        onDraw();
    }
    void progressed(const McmcProgress& progress) override { fraction = progress.fraction; }
    bool wantsState() const override { return true; }

    std::function<void()> onDraw = [] {};
    std::atomic<std::size_t> previews = 0;
    std::atomic<std::size_t> kept = 0;
    double fraction = 0;
};

McmcResult run(std::span<const DataSet> data, const McmcOptions& options) {
    RunControl control;
    Observer observer;
    return runMcmc(data, options, control, observer);
}

ChainSeries trace(const McmcResult& result) {
    return seriesOf(result.chains, Quantity::LogPosterior);
}

DataSet shorebirds(double threshold) {
    Study study;
    study.tree = loadTree(sharedPath("data/shorebirds/Thomas-tree.nex"));
    study.states = loadTable(sharedPath("data/shorebirds/Lislevand-states.csv"));
    study.coding = {.column = {}, .state1 = {}, .threshold = threshold, .absolute = true};
    study.collapsePolytomies = true;
    return prepare(study).data;
}

void addSamplerRows() {
    QTest::addColumn<SamplerKind>("sampler");
    QTest::newRow("adaptive") << SamplerKind::Adaptive;
    QTest::newRow("slice") << SamplerKind::Slice;
}

} // namespace

class McmcTest : public QObject {
    Q_OBJECT

private slots:
    void defaultPriorCountsEverySpecies() {
        Study study = studyOf(oneTree, states);
        QCOMPARE(defaultPrior(prepare(study).data, {}).mean(), 2 * std::log(5) / 5);
        QCOMPARE(defaultPrior(prepare(study).data, {.sampling = {0.5, 0.25}}).mean(),
                 2 * std::log(2 / 0.5 + 3 / 0.25) / 5);
        study.clades = tableOf("tip.label,Nc,n0,n1\nD,40,3,5\n");
        QCOMPARE(defaultPrior(prepare(study).data, {}).mean(), 2 * std::log(44) / 5);
    }

    void matchesTheShorebirdPosteriors_data() {
        QTest::addColumn<int>("percent");
        QTest::newRow("15%") << 15;
        QTest::newRow("20%") << 20;
    }
    void matchesTheShorebirdPosteriors() {
        SKIP_WITHOUT_SHARED_DATA();
        QFETCH(int, percent);
        QFile file(sharedPath("reference/posteriors.json"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QJsonValue reference = QJsonDocument::fromJson(file.readAll())[percent / 5 - 1];
        const DataSet data = shorebirds(percent / 100.0);
        QVERIFY(std::abs(defaultPrior(data, {}).mean() - reference["prior_mean"].toDouble()) <
                5e-5);

        const McmcResult result = run({&data, 1}, {});
        QCOMPARE(result.ending, McmcEnding::Converged);
        for (std::size_t index = 0; index < summarisedCount; ++index) {
            const QString name = quantityName(static_cast<Quantity>(index));
            const QJsonValue expected = reference["summary"][name];
            const Summary& found = result.summary.quantities[index];
            QVERIFY2(std::abs(found.mean - expected["mean"].toDouble()) <
                         0.15 * expected["sd"].toDouble(),
                     qPrintable(name));
            QVERIFY(found.bulkEss >= 1000 && found.tailEss >= 1000 && found.rhat < 1.01);
        }
        QVERIFY(std::abs(result.summary.probabilityR1AboveR0 - reference["p_r1_gt_r0"].toDouble()) <
                0.02);
    }

    void samplersAgreeOnFiveTips() {
        const McmcResult adaptive = run(smallData(), fixedLength(3000));
        const McmcResult slice = run(smallData(), fixedLength(1500, SamplerKind::Slice));
        for (std::size_t index = 0; index < summarisedCount; ++index) {
            const Summary& one = adaptive.summary.quantities[index];
            const Summary& other = slice.summary.quantities[index];
            QVERIFY(std::abs(one.mean - other.mean) <
                    4 * one.sd * std::sqrt(1 / one.bulkEss + 1 / other.bulkEss));
        }
    }

    void drawsDependOnTheSeedAlone_data() { addSamplerRows(); }
    void drawsDependOnTheSeedAlone() {
        QFETCH(SamplerKind, sampler);
        McmcOptions options = fixedLength(0, sampler);
        options.steps.reset();
        options.targetEss = 100;
        const McmcResult alone = run(smallData(), options);
        QCOMPARE(alone.ending, McmcEnding::Converged);
        options.threads = 3;
        QVERIFY(trace(run(smallData(), options)) == trace(alone));
        ++options.seed;
        QVERIFY(trace(run(smallData(), options)) != trace(alone));
    }

    void saysWhenItHasNotConverged() {
        const McmcResult result = run(smallData(), fixedLength(20));
        QCOMPARE(result.ending, McmcEnding::NotConverged);
        QCOMPARE(result.summary.drawCount, 80U);
        QVERIFY(result.message.startsWith("Not converged") && !result.message.contains("target"));
    }

    void convergesUnderConstraints() {
        McmcOptions options;
        options.constraints.tie(0, 1);
        options.constraints.fix(2, 0);
        options.constraints.fix(3, 0);
        const McmcResult result = run(smallData(), options);
        QCOMPARE(result.ending, McmcEnding::Converged);
        QCOMPARE(seriesOf(result.chains, Quantity::Lambda1),
                 seriesOf(result.chains, Quantity::Lambda0));
        QVERIFY(result.summary[Quantity::Mu0].isConstant());
        QVERIFY(result.summary[Quantity::RRel].isConstant());
    }

    void failsWithTheCause() {
        McmcOptions options;
        options.constraints.fix(4, 0);
        options.constraints.fix(5, 0);
        QCOMPARE(run(smallData(), options).ending, McmcEnding::Failed);
        VERIFY_MENTIONS(run(smallData(), options).message, "impossible");
        options = {};
        options.priors[0] = Prior::uniform(1e9, 2e9);
        VERIFY_MENTIONS(run(smallData(), options).message, "too high");
        options.priors[0] = Prior::gamma(1, 0);
        VERIFY_MENTIONS(run(smallData(), options).message, "shape");
    }

    void keepsItsDrawsWhenStopped() {
        RunControl control;
        Observer observer;
        observer.onDraw = [&] {
            if (observer.kept == 25'000) {
                control.stop();
            }
        };
        const McmcResult result = runMcmc(smallData(), fixedLength(1'000'000), control, observer);
        QCOMPARE(result.ending, McmcEnding::Stopped);
        QVERIFY(observer.previews > 0);
        QCOMPARE(drawCount(result.chains), 25'000U);
        QCOMPARE(result.summary.drawCount, drawCount(thinned(result.chains, result.stride)));
        QVERIFY(result.summary.drawCount <= 10'000);
    }

    void pausesWithoutChangingTheDraws() {
        RunControl control;
        Observer observer;
        observer.onDraw = [&] {
            if (observer.kept == 100) {
                control.setPaused(true);
            }
        };
        std::size_t keptWhilePaused = 0;
        std::jthread user([&] {
            while (observer.kept < 100) {
                QTest::qSleep(1);
            }
            QTest::qSleep(100);
            keptWhilePaused = observer.kept;
            control.setPaused(false);
        });
        const McmcResult result = runMcmc(smallData(), fixedLength(300), control, observer);
        user.join();
        QCOMPARE(keptWhilePaused, 100U);
        QCOMPARE(observer.fraction, 1.0);
        QVERIFY(trace(result) == trace(run(smallData(), fixedLength(300))));
    }

    void poolsTreesEqually() {
        const auto data = smallData(oneTree + "(((A:10,B:10):20,C:30):20,(D:40,E:40):10);");
        const McmcResult result = run(data, {});
        QCOMPARE(result.ending, McmcEnding::Converged);
        QCOMPARE(result.chains.size(), 8U);
        const double young = result.summary.dataSets.at(0)[Quantity::Lambda0].mean;
        const double old = result.summary.dataSets.at(1)[Quantity::Lambda0].mean;
        QVERIFY(young > 1.3 * old);
        QVERIFY(std::abs(result.summary[Quantity::Lambda0].mean - (young + old) / 2) < 1e-9);
        QCOMPARE(result.summary.spreadBetweenDataSets(Quantity::Lambda0),
                 (young - old) / std::sqrt(2));
    }

    void carriesEditsAndTablesToEveryTree() {
        Study study = studyOf(oneTree + "((E:3,D:3):2,(C:2,(B:1,A:1):1):3);", states);
        study.collapsedNodes = {2}; // A and B.
        study.clades = tableOf("tip.label,Nc,n0,n1\nD,40,3,5\n");
        study.otherClades = {tableOf("tip.label,Nc,n0,n1\nE,40,3,5\n")};
        const Alternatives alternatives = prepareAlternatives(study);
        QVERIFY(alternatives.problems.empty());
        QStringList tips;
        for (const DataSet& data : alternatives.dataSets) {
            for (const NodeIndex tip : data.tree.tips()) {
                tips << describe(data.compositions[tip]);
            }
        }
        QCOMPARE(tips.join(' '),
                 "2:1/1 0 40:3/5 1 2:1/1 0 1 40:3/5 1 40:3/5 0 2:1/1 40:3/5 1 0 2:1/1");

        study.tree = studyOf(oneTree + "(((A:1,C:1):2,B:3):2,(D:4,E:4):1);").tree;
        VERIFY_MENTIONS(prepareAlternatives(study).problems.at(0).message, "tree 2");
    }

    void resumesFromAnyPoint_data() { addSamplerRows(); }
    void resumesFromAnyPoint() {
        QFETCH(SamplerKind, sampler);
        const auto data = smallData(oneTree + oneTree);
        RunPlan plan{fixedLength(0, sampler), digestOf(data), {"one", "two"}, {}};
        plan.options.steps.reset();
        plan.options.chains = 2;
        plan.options.targetEss = 300;
        std::ranges::copy(priorsOf(data, plan.options), plan.options.priors.begin());

        const QTemporaryDir folder;
        std::optional<McmcResult> result;
        int stops = -1;
        for (std::size_t allowed = 50; !result || result->ending == McmcEnding::Stopped; ++stops) {
            RunControl control;
            Observer observer;
            allowed += allowed / 2;
            observer.onDraw = [&] {
                if (observer.previews + observer.kept >= allowed) {
                    control.stop();
                }
            };
            result = runRecorded(data, plan, {}, folder.path(), control, observer);
        }
        QVERIFY(stops > 3);
        QVERIFY(trace(*result) == trace(run(data, plan.options)));
    }
};

QTEST_GUILESS_MAIN(McmcTest)
#include "mcmc_test.moc"
