#include "core/analysis/support/measure_support.h"
#include "core/analysis/thread_pool.h"
#include "core/formats/matrix_file.h"
#include "core/simulation/variates.h"
#include "core/support/optimal_support.h"
#include "core/support/resampling.h"
#include "tests/common/shared_data.h"
#include "tests/core/likelihood/random_inputs.h"
#include "tests/core/support/naive_support.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>
#include <set>
#include <span>

using namespace cladewise;
using namespace cladewise::test;

namespace {

constexpr std::array criteria{Criterion::Parsimony, Criterion::Ncm};
constexpr double tie = 1e-7;

SupportRequest requestFor(const CharacterMatrix& matrix, const std::set<SupportMeasure>& measures) {
    return {.matrix = std::make_shared<const MatrixFile>(MatrixFile{"m", matrix}),
            .measures = measures};
}

/// Every tree of a matrix, with its splits and steps.
struct Enumeration {
    explicit Enumeration(const CharacterMatrix& matrix) {
        for (const UnrootedTree& tree : allTrees(matrix.taxa.size())) {
            splits.push_back(tree.splits());
            steps.push_back(naiveSteps(matrix, tree));
        }
    }

    std::vector<double> costs(const std::vector<double>& weights) const {
        std::vector<double> all;
        all.reserve(steps.size());
        for (const std::vector<int>& own : steps) {
            all.push_back(std::inner_product(weights.begin(), weights.end(), own.begin(), 0.0));
        }
        return all;
    }

    /// The best cost without the split, less the best with it.
    double advantage(const Split& split, const std::vector<double>& costs) const {
        std::array least{qInf(), qInf()};
        for (std::size_t tree = 0; tree < costs.size(); ++tree) {
            double& own = least.at(std::ranges::binary_search(splits[tree], split) ? 1 : 0);
            own = std::min(own, costs[tree]);
        }
        return least[0] - least[1];
    }

    SplitValues posterior(const std::vector<double>& costs) const {
        const double best = std::ranges::min(costs);
        double total = 0;
        SplitValues shares;
        for (std::size_t tree = 0; tree < costs.size(); ++tree) {
            total += std::exp(best - costs[tree]);
            for (const Split& split : splits[tree]) {
                shares[split] += std::exp(best - costs[tree]);
            }
        }
        std::ranges::for_each(shares, [&](auto& entry) { entry.second /= total; });
        return shares;
    }

    std::vector<Split> strictConsensus(const std::vector<double>& costs) const {
        std::vector<Split> common = splits[std::ranges::min_element(costs) - costs.begin()];
        std::erase_if(common, [&](const Split& split) { return advantage(split, costs) < tie; });
        return common;
    }

    std::vector<std::vector<Split>> splits;
    std::vector<std::vector<int>> steps;
};

std::vector<double> resampledWeights(const std::vector<double>& weights, Resampling method,
                                     RandomEngine& random) {
    std::vector<double> drawn(weights.size());
    for (std::size_t index = 0; index < weights.size(); ++index) {
        if (method == Resampling::Bootstrap) {
            const std::size_t character = drawIndex(weights.size(), random);
            drawn[character] += weights[character];
        } else if (drawUniform(random) > std::exp(-1)) {
            drawn[index] = weights[index];
        }
    }
    return drawn;
}

/// Within four and a half standard errors.
bool agrees(double share, double other, double count, double otherCount) {
    const double mean = std::clamp((share + other) / 2, 0.01, 0.99);
    return std::abs(share - other) <
           4.5 * std::sqrt(mean * (1 - mean) * (1 / count + 1 / otherCount));
}

QByteArray sharedBytes(const QString& name) {
    QFile file(sharedPath(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

std::size_t placeOf(const SupportResults& results, const QStringList& taxa) {
    return std::ranges::find(results.splits, splitWithSide(results.taxaNamed(taxa))) -
           results.splits.begin();
}

} // namespace

class SupportTest : public QObject {
    Q_OBJECT

    const ThreadPool workers_{0};

private slots:
    void rearrangementsCostWhatTheirTreesDo() {
        RandomEngine random = randomStream(1, 0);
        for (int trial = 0; trial < trialCount(24); ++trial) {
            const std::size_t taxa = 4 + drawIndex(7, random);
            CharacterMatrix matrix =
                randomMatrix(taxa, trial % 6 == 0 ? 600 : 30, trial % 4 == 0 ? 9 : 4, random);
            matrix.characters.insert(matrix.characters.end(), trial % 3 * std::size_t{90},
                                     std::vector(matrix.characters.front()));
            const Characters characters(matrix);
            const Criterion criterion = criteria.at(trial % 2);
            const auto isRight = [&](Cost cost, const UnrootedTree& tree) {
                return std::abs(std::abs(characters.score(cost, criterion)) -
                                naiveCost(matrix, tree, criterion)) < 1e-6;
            };
            ScoredTree scored({characters, criterion, characters.allOnce()},
                              randomTree(taxa, random),
                              trial % 5 < 2 ? VectorWidth::Baseline : VectorWidth::Widest);
            for (int move = 0; move < 4; ++move) {
                QVERIFY(isRight(scored.cost(), scored.tree()));
                const std::span options = scored.bisect(
                    drawIndex(scored.tree().portCount(), random), scored.cost() * 1000 + 1000);
                std::set<std::vector<Split>> seen;
                for (const ScoredTree::Option& option : options) {
                    const UnrootedTree other = scored.treeWith(option);
                    QVERIFY(isRight(option.cost, other) && seen.insert(other.splits()).second);
                    std::vector<bool> isLost(other.portCount());
                    scored.markLostBranches(option, isLost);
                    for (const auto& [split, port] : scored.tree().branches()) {
                        QCOMPARE(isLost[port], !other.has(split));
                    }
                }
                scored.take(options[drawIndex(options.size(), random)]);
            }
        }
    }

    void searchesMatchAllTrees() {
        RandomEngine random = randomStream(2, 0);
        for (int trial = 0; trial < trialCount(15); ++trial) {
            const CharacterMatrix matrix =
                randomMatrix(4 + trial % 5, 3 + drawIndex(20, random), 6, random);
            const Enumeration all(matrix);
            const SupportResults results =
                measureSupport(requestFor(matrix, {SupportMeasure::Bremer, SupportMeasure::LogRatio,
                                                   SupportMeasure::Posterior}),
                               workers_);
            for (const Criterion criterion : criteria) {
                const bool isNcm = criterion == Criterion::Ncm;
                const std::vector<double> weights = naiveWeights(matrix, criterion);
                const std::vector<double> costs = all.costs(weights);
                const double best = std::ranges::min(costs);
                const SearchOutcome& found = isNcm ? *results.ncm : *results.parsimony;
                QVERIFY(std::abs(found.score -
                                 (isNcm ? -best - std::reduce(weights.begin(), weights.end())
                                        : best)) < tie);
                QCOMPARE(
                    std::ssize(found.trees),
                    std::min<std::ptrdiff_t>(1000, std::ranges::count_if(costs, [&](double cost) {
                                                 return cost < best + tie;
                                             })));
                QCOMPARE(found.strictConsensus.size(), all.strictConsensus(costs).size());
                for (std::size_t split = 0; split < results.splits.size(); ++split) {
                    QVERIFY(std::abs(results.value(isNcm ? SupportMeasure::LogRatio
                                                         : SupportMeasure::Bremer,
                                                   split) -
                                     all.advantage(results.splits[split], costs)) < tie);
                }
            }
            QVERIFY(results.agreement->hasConverged());
            for (const auto& [split, probability] :
                 all.posterior(all.costs(naiveWeights(matrix, Criterion::Ncm)))) {
                const std::size_t place = placeOf(results, results.namesOf(split));
                QVERIFY(place == results.splits.size()
                            ? probability < 0.06
                            : std::abs(results.value(SupportMeasure::Posterior, place) -
                                       probability) < 0.02);
            }
        }
    }

    void resamplingMatchesAllTrees() {
        constexpr int replicates = 1500;
        RandomEngine random = randomStream(3, 0);
        for (int trial = 0; trial < trialCount(4); ++trial) {
            const CharacterMatrix matrix = randomMatrix(7, 16, 5, random);
            const Criterion criterion = criteria.at(trial % 2);
            const Resampling method = trial % 4 < 2 ? Resampling::Bootstrap : Resampling::Jackknife;
            const Enumeration all(matrix);
            SplitValues expected;
            for (int replicate = 0; replicate < replicates; ++replicate) {
                for (const Split& split : all.strictConsensus(all.costs(
                         resampledWeights(naiveWeights(matrix, criterion), method, random)))) {
                    expected[split] += 1.0 / replicates;
                }
            }
            SplitValues found = resampledSupport({Characters(matrix), criterion}, method,
                                                 replicates, trial, workers_);
            QVERIFY(!found.empty());
            for (const auto& [split, share] : expected) {
                QVERIFY(agrees(found[split], share, replicates, replicates));
            }
        }
    }

    void resultsDoNotDependOnThreads() {
        RandomEngine random = randomStream(4, 0);
        SupportRequest request =
            requestFor(randomMatrix(13, 40, 4, random), SupportRequest().measures);
        request.replicates = 20;
        QVERIFY(measureSupport(request, Workers()) == measureSupport(request, ThreadPool(5)));
        std::stop_source stop;
        QVERIFY_THROWS_EXCEPTION(Stopped, measureSupport(request, ThreadPool(2, stop.get_token()),
                                                         [&](double) { stop.request_stop(); }));
    }

    void poppersMeasuresFollowTheirFormulas() {
        QCOMPARE(severity(std::log(3)), 0.5);
        QCOMPARE(corroboration(std::log(2), 5), 0.5 / (1 - 1.0 / 15 + 0.5));
        QCOMPARE(corroboration(-1e4, 500), -1.0);
    }

    void smallMatricesMatchTheReference() {
        SKIP_WITHOUT_SHARED_DATA();
        for (const QString name : {"binary7", "mixed8", "ties8"}) {
            const QJsonObject reference =
                QJsonDocument::fromJson(sharedBytes("reference/support/" + name + ".json"))
                    .object();
            const auto replicates = static_cast<std::size_t>(trialCount(2000));
            const SupportResults results = measureSupport(
                {.matrix = loadMatrix(sharedPath("reference/support/" + name + ".nex")),
                 .replicates = replicates},
                workers_);
            QCOMPARE(results.parsimony->score, reference["length"].toDouble());
            QVERIFY(std::abs(results.ncm->score - reference["ncm_loglik"].toDouble()) < tie);
            QCOMPARE(std::ssize(results.parsimony->trees),
                     reference["shortest_binary_trees"].toInt());
            QCOMPARE(std::ssize(results.ncm->trees), reference["best_ncm_binary_trees"].toInt());
            for (const QJsonValue split : reference["splits"].toArray()) {
                const std::size_t place =
                    placeOf(results, split["taxa"].toVariant().toStringList());
                QVERIFY(std::abs(results.value(SupportMeasure::Corroboration, place) -
                                 split["popper"]["C"].toDouble()) < tie);
                for (const auto& [measure, values] : results.values) {
                    const double expected = split[keywordOf(measure)].toDouble();
                    QVERIFY2(isOptimal(measure) ? std::abs(values.at(place) - expected) < tie
                                                : agrees(values.at(place), expected,
                                                         measure == SupportMeasure::Posterior
                                                             ? 20'000
                                                             : static_cast<double>(replicates),
                                                         40'000),
                             qPrintable(name + ' ' + keywordOf(measure)));
                }
            }
        }
    }

    void arthropodsStayWithinTheirBounds() {
        SKIP_WITHOUT_SHARED_DATA();
        for (int seed = 1; seed <= trialCount(1); ++seed) {
            const SupportResults results =
                measureSupport({.matrix = loadMatrix(sharedPath("data/matrices/artmor.tnt")),
                                .measures = {SupportMeasure::Bremer, SupportMeasure::LogRatio},
                                .seed = static_cast<std::uint64_t>(seed)},
                               workers_);
            QCOMPARE(results.parsimony->score, 596);
            QVERIFY(std::abs(results.ncm->score + 773.034706) < 1e-6);
            for (const auto& [measure, name] : {std::pair(SupportMeasure::Bremer, "bremer"),
                                                {SupportMeasure::LogRatio, "log-ratio"}}) {
                const QStringList lines =
                    QString(sharedBytes(QString("reference/support/arthropods-%1.tsv").arg(name)))
                        .split('\n', Qt::SkipEmptyParts)
                        .mid(1);
                QCOMPARE(std::ssize(results.supported(measure)), lines.size());
                for (const QString& line : lines) {
                    QVERIFY2(
                        results.value(measure, placeOf(results, line.section('\t', 1).split(','))) <
                            line.section('\t', 0, 0).toDouble() + 1e-5,
                        qPrintable(line));
                }
            }
        }
    }

    void findsTheShortestTreesOfPublishedMatrices() {
        SKIP_WITHOUT_SHARED_DATA();
        for (const auto& [name, length] :
             {std::pair("Vinther2008", 78), {"Eklund2004", 440}, {"Zhu2013", 624}}) {
            const Characters characters(
                loadMatrix(sharedPath(QString("data/matrices/%1.nex").arg(name)))->matrix);
            for (int seed = 1; seed <= trialCount(1); ++seed) {
                QCOMPARE(characters.score(
                             searchBestTrees({characters, Criterion::Parsimony}, {}, seed, workers_)
                                 .cost,
                             Criterion::Parsimony),
                         length);
            }
        }
    }
};

QTEST_APPLESS_MAIN(SupportTest)
#include "support_test.moc"
