#include "core/analysis/checked_likelihood.h"
#include "core/analysis/lab/experiment.h"
#include "core/analysis/lab/power.h"
#include "core/data/tally.h"
#include "core/likelihood/branch_curves.h"
#include "core/likelihood/root.h"
#include "core/simulation/incomplete_knowledge.h"
#include "core/tree/topology.h"
#include "tests/core/likelihood/naive.h"
#include "tests/core/likelihood/random_inputs.h"

#include <QTest>

#include <algorithm>
#include <cmath>
#include <set>

using namespace cladewise;
using namespace cladewise::test;

namespace {

QString refusalOf(const SimulationSettings& settings) {
    try {
        simulate(settings, Workers());
        return {};
    } catch (const AnalysisError& error) {
        return error.what();
    }
}

/// The paper's rule as it is worded, taking one orphan at a time. Gives the number of exemplars.
std::size_t exemplarsWithoutOrphans(const Tree& tree, std::set<NodeIndex> exemplars) {
    const auto countBelow = [&](NodeIndex node) {
        return std::ranges::count_if(tipsBelow(tree, node),
                                     [&](NodeIndex tip) { return exemplars.contains(tip); });
    };
    for (const NodeIndex tip : tree.tips()) {
        NodeIndex node = tip;
        while (countBelow(node) == 0) {
            node = tree.parent(node);
        }
        if (countBelow(node) > 1) {
            exemplars.insert(tip);
        }
    }
    return exemplars.size();
}

} // namespace

class LabTest : public QObject {
    Q_OBJECT

private slots:
    void everyModelGrowsWithItsHistory() {
        for (const ModelKind model : modelKinds) {
            const SimulationSettings settings{.rates = ModelRates::usual(model), .species = 150};
            History history;
            const DataSet data = simulate(settings, Workers(), &history);
            QCOMPARE(data.tree.tipCount(), 150U);
            QCOMPARE(data.compositions, simulate(settings, Workers()).compositions);
            std::array<double, 2> living{};
            for (const History::Stretch& stretch : history.stretches()) {
                living.at(observedStateOf(stretch.state)) += stretch.isAlive ? 1 : 0;
                QVERIFY(stretch.parent == noNode ||
                        history.stretches()[stretch.parent].end == stretch.start);
            }
            QCOMPARE(living, tally(data.tree, data.compositions).known);
            QVERIFY(history.hasExtinctLineages() &&
                    history.stretches().size() > 2 * data.tree.tipCount());
        }
        QCOMPARE(simulate({.age = 20}, Workers()).tree.rootAge(), 20);
    }

    void hopelessRatesGetAdvice() {
        QVERIFY(refusalOf({.age = 1000}).contains("more than"));
        QVERIFY(refusalOf({.rates = {ModelKind::Bisse, {0.1, 0.1, 0.5, 0.5, 0, 0}}})
                    .contains("dies out"));
        QVERIFY(refusalOf({.rates = {ModelKind::Bisse, std::vector(6, 0.0)}}).contains("dies out"));
    }

    void lostKnowledgeKeepsItsAccounts() {
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            const DataSet complete = simulate({.species = 120, .seed = seed}, Workers());
            const Tally all = tally(complete.tree, complete.compositions);
            const KnowledgeLoss loss{.completeness = static_cast<double>(seed) / 20};

            const KnownTree skeletal = knownTree(complete, Knowledge::Skeletal, loss, seed);
            const Tally kept = tally(skeletal.data.tree, skeletal.data.compositions);
            QCOMPARE(skeletal.data.tree.tipCount(), 6 * seed);
            QVERIFY(kept.known[1] == 0 ||
                    qFuzzyCompare(kept.known[1] / skeletal.sampling[1], all.known[1]));

            const DataSet clades = knownTree(complete, Knowledge::Unresolved, loss, seed).data;
            QVERIFY(tally(clades.tree, clades.compositions) == all &&
                    clades.tree.tipCount() >= 6 * seed);
            std::set<NodeIndex> exemplars;
            for (const NodeIndex tip : clades.tree.tips()) {
                exemplars.insert(
                    *std::ranges::find(complete.tree.tips(), clades.tree.name(tip),
                                       [&](NodeIndex own) { return complete.tree.name(own); }));
            }
            QCOMPARE(exemplarsWithoutOrphans(complete.tree, exemplars), clades.tree.tipCount());
        }
        const DataSet hidden =
            knownTree(simulate({.species = 2000}, Workers()), Knowledge::Unresolved, {0.3, 0.25}, 1)
                .data;
        const Tally known = tally(hidden.tree, hidden.compositions);
        QVERIFY(known.species == 2000 && std::abs(known.known[0] + known.known[1] - 1500) < 80);
    }

    void aKnownTreeBecomesTheSameStudy() {
        const DataSet data =
            knownTree(simulate({.species = 60}, Workers()), Knowledge::Unresolved, {0.3, 0.2}, 1)
                .data;
        const PreparedStudy prepared = prepare(studyOf(data, {}, "lab"));
        QVERIFY(prepared.problems.empty());
        QVERIFY(qFuzzyCompare(Likelihood(prepared.data, {})(ModelRates().rates()).value,
                              Likelihood(data, {})(ModelRates().rates()).value));
    }

    void branchCurvesLeadToTheLikelihood() {
        RandomInputs random(5);
        for (int trial = 0; trial < 12; ++trial) {
            DataSet data = random.dataSet(random.integer(2, 9));
            data.compositions[data.tree.tips().back()] = random.clade(random.integer(1, 8));
            const Rates rates = random.rates(modelKinds.at(trial % 4), 1, false);
            const Convention convention = random.convention();
            RootValues root{};
            for (const NodeIndex child : data.tree.children(0)) {
                const BranchCurves curves = branchCurves(data, child, rates, convention, Workers());
                for (std::size_t state = 0; state < rates.stateCount; ++state) {
                    root.logD[state] += std::log(curves.descendants.back()[state] *
                                                 std::sqrt(rates.lambda[state])) +
                                        curves.logScale;
                    root.logSurvival[state] = std::log1p(-curves.extinction.back()[state]);
                }
            }
            QVERIFY(std::abs(logLikelihoodAtRoot(root, rates, convention) -
                             naiveLogLikelihood(data, rates, convention)) < 1e-4);
        }
    }

    void compositionsAddUpToOne() {
        const CompositionMap map = compositionMap({{.richness = 16}, 5}, ModelRates().rates(),
                                                  {.sampling = {0.6, 0.9}}, Workers());
        QCOMPARE(map.step, 1);
        for (std::size_t state = 0; state < 2; ++state) {
            double total = 0;
            for (const StateVector& cell : map.logProbabilities) {
                total += std::exp(cell[state]);
            }
            QVERIFY(std::abs(total - 1) < 1e-3);
        }
    }

    void roughLikelihoodsAreClose() {
        DataSet data = simulate({.species = 5}, Workers());
        data.compositions[data.tree.tips().front()] = {400, {90, 310}};
        data.compositions[data.tree.tips().back()] = {900, {20, 300}};
        const Likelihood likelihood(data, {});
        const Rates rates = ModelRates{ModelKind::Bisse, {0.5, 0.8, 0.1, 0.2, 0.1, 0.1}}.rates();
        QVERIFY(std::abs(likelihood(rates, Workers(), logZero, Accuracy::Rough).value -
                         likelihood(rates).value) < 0.05);
    }

    void levelsAreReadAsPeopleTypeThem() {
        QCOMPARE(parseLevels({"0.5", "100%", "25 %", "0,5"}), (std::vector{1.0, 0.5, 0.25}));
        QVERIFY(!parseLevels({"50"}) && !parseLevels({"half"}) && !parseLevels({}));
    }
};

QTEST_APPLESS_MAIN(LabTest)
#include "lab_test.moc"
