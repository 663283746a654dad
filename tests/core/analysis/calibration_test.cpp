#include "core/analysis/mcmc.h"
#include "core/analysis/thread_pool.h"
#include "core/likelihood/likelihood.h"
#include "core/simulation/birth_death.h"
#include "core/simulation/incomplete_knowledge.h"
#include "tests/core/likelihood/random_inputs.h"

#include <QTest>

#include <algorithm>
#include <cmath>
#include <ranges>

using namespace cladewise;
using namespace cladewise::test;

// Simulation-based calibration (Talts et al. 2018): where rates are drawn from the prior and data
// from those rates, the truth is as likely to take any rank among the posterior's draws.
namespace {

constexpr double crownAge = 10;
constexpr double cutAge = 7;
constexpr std::size_t mostSpecies = 80;
using Ranks = std::array<double, rateCount + 1>; ///< From 0 to 1. The last is of ln L.

McmcOptions optionsFor(bool hasClades, std::uint64_t seed) {
    McmcOptions options{.convention = {.root = RootRule::Given, .rootWeights = {0.3, 0.7}},
                        .steps = 150,
                        .seed = seed,
                        .threads = 1};
    options.convention.sampling = hasClades ? std::array{1.0, 1.0} : std::array{0.7, 0.4};
    for (std::size_t rate = 0; rate < rateCount; ++rate) {
        options.priors.at(rate) = rate < 2 ? Prior::gamma(0.28, 6) : Prior::exponential(0.06);
    }
    return options;
}

/// Each lineage's first split after `cutAge` makes two clades. Were the lineage itself the clade,
/// the cut would tell that its stem has no split before then, which a clade's likelihood ignores.
DataSet cutIntoClades(const DataSet& complete) {
    const Tree& tree = complete.tree;
    std::vector<NodeIndex> clades;
    for (const NodeIndex node : tree.nodes() | std::views::drop(1)) {
        const NodeIndex stem = tree.parent(node);
        if (tree.age(stem) < cutAge && tree.age(tree.parent(stem)) >= cutAge) {
            clades.push_back(node);
        }
    }
    return withUnresolvedClades(complete, clades);
}

Ranks ranksOfTheTruth(bool hasClades, std::uint64_t seed) {
    const McmcOptions options = optionsFor(hasClades, seed);
    RandomEngine random = randomStream(seed, 99);
    // Drawing both again for a large tree is a condition on the data alone, which changes no
    // posterior.
    for (;;) {
        std::vector<double> truth(rateCount);
        std::ranges::transform(truth, options.priors, truth.begin(),
                               [&](double, const std::optional<Prior>& prior) {
                                   return prior->quantile(drawUniform(random));
                               });
        const Rates rates = Model(ModelKind::Bisse).rates(truth);
        DataSet data = observe(simulateTree(rates,
                                            {.end = TreeGoal::Age{crownAge},
                                             .start = TreeGoal::Start::Crown,
                                             .startWeights = {0.3 * truth[0], 0.7 * truth[1]},
                                             .sampling = options.convention.sampling},
                                            random),
                               rates);
        if (data.tree.tipCount() > mostSpecies) {
            continue;
        }
        data = hasClades ? cutIntoClades(data) : data;
        RunControl control;
        FractionObserver observer([](double) {});
        const Chains chains = runMcmc(data, options, control, observer).chains;
        truth.push_back(Likelihood(data, options.convention)(rates).value);
        Ranks ranks{};
        for (const Draw& draw : chains | std::views::join) {
            for (std::size_t index = 0; index < ranks.size(); ++index) {
                const double value = draw[index < rateCount ? static_cast<Quantity>(index)
                                                            : Quantity::LogLikelihood];
                ranks[index] +=
                    value < truth[index] ? 1.0 / static_cast<double>(drawCount(chains)) : 0;
            }
        }
        return ranks;
    }
}

/// Kolmogorov's distance from the uniform, times the root of the count.
double distanceFromUniform(std::vector<double> ranks) {
    std::ranges::sort(ranks);
    const auto count = static_cast<double>(ranks.size());
    double distance = 0;
    for (double below = 0; const double rank : ranks) {
        distance = std::max({distance, rank - below / count, (below + 1) / count - rank});
        ++below;
    }
    return distance * std::sqrt(count);
}

} // namespace

class CalibrationTest : public QObject {
    Q_OBJECT

private slots:
    void ranksAreUniform_data() {
        QTest::addColumn<bool>("hasClades");
        QTest::newRow("skeletal trees") << false;
        QTest::newRow("unresolved clades") << true;
    }
    void ranksAreUniform() {
        QFETCH(bool, hasClades);
        std::vector<Ranks> all(trialCount(50));
        const std::size_t firstSeed = qEnvironmentVariableIntValue("CLADEWISE_SEED");
        ThreadPool(0).forEach(all.size(), [&](std::size_t trial) {
            all[trial] = ranksOfTheTruth(hasClades, firstSeed + trial);
        });
        QList<double> distances;
        for (std::size_t index = 0; index < Ranks().size(); ++index) {
            std::vector<double> ranks(all.size());
            std::ranges::transform(all, ranks.begin(),
                                   [=](const Ranks& each) { return each[index]; });
            distances << distanceFromUniform(ranks);
        }
        qInfo() << all.size() << "trees:" << distances;
        QVERIFY(std::ranges::max(distances) < 1.95); // p = 0.001 for each.
    }
};

QTEST_APPLESS_MAIN(CalibrationTest)
#include "calibration_test.moc"
