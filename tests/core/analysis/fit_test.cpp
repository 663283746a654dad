#include "core/analysis/checked_likelihood.h"
#include "core/analysis/constraint_text.h"
#include "core/analysis/model_table.h"
#include "core/analysis/profile.h"
#include "core/analysis/surface.h"
#include "tests/core/analysis/fit_examples.h"

#include <QTest>

#include <algorithm>
#include <cmath>

using namespace cladewise;
using namespace cladewise::test;

#define COMPARE_WITHIN(actual, expected, tolerance)                                                \
    QVERIFY2(                                                                                      \
        std::abs((actual) - (expected)) <= (tolerance),                                            \
        qPrintable(QString("%1 is not %2").arg(actual, 0, 'g', 10).arg(expected, 0, 'g', 10)))

namespace {

FitOptions constrained(const QString& text) {
    FitOptions options;
    options.constraints = parseConstraints(text, Model(options.model));
    return options;
}

// With one speciation rate and no extinction, the tree's share of ln L is Yule's.
const char* const yule = "lambda1=lambda0,mu0=0,mu1=0";
constexpr double yuleEstimate = 3 / 9.5;

double yuleDrop(double lambda) {
    return 3 * std::log(yuleEstimate / lambda) + 9.5 * (lambda - yuleEstimate);
}

/// The best ln L, from many starts, with some rates fixed.
double bestWith(const DataSet& data, FitOptions options,
                const std::vector<std::pair<std::size_t, double>>& fixed) {
    for (const auto& [parameter, value] : fixed) {
        options.constraints.fix(parameter, value);
    }
    return fitModel(data, options).logLikelihood;
}

} // namespace

class FitTest : public QObject {
    Q_OBJECT

    const DataSet five_ = fiveSpecies();
    const DataSet lizards_ = lizardExample();

private slots:
    void findsYulesEstimateAndInterval() {
        const FitOptions options = constrained(yule);
        const Fit fit = fitModel(five_, options);
        COMPARE_WITHIN(fit.rates[1], yuleEstimate, 1e-4);
        QCOMPARE(fit.aic(), 6 - 2 * fit.logLikelihood);

        const std::vector<ProfileInterval> intervals = profileIntervals(five_, options, fit);
        QVERIFY(intervals[1].lower < yuleEstimate && yuleEstimate < intervals[1].upper);
        COMPARE_WITHIN(yuleDrop(intervals[1].lower), 3.841459 / 2, 0.005);
        COMPARE_WITHIN(yuleDrop(intervals[1].upper), 3.841459 / 2, 0.005);
        QVERIFY(!intervals[1].openAbove);
        QCOMPARE(intervals[2].upper, 0.0);
        QVERIFY(intervals[4].openAbove);
    }

    void endsIntervalsWhereRefitsAreRejected() {
        const Fit fit = fitModel(lizards_, {});
        const std::vector<ProfileInterval> intervals = profileIntervals(lizards_, {}, fit);
        for (std::size_t rate = 0; rate < intervals.size(); ++rate) {
            for (const double limit : {intervals[rate].lower, intervals[rate].upper}) {
                const double drop = fit.logLikelihood - bestWith(lizards_, {}, {{rate, limit}});
                COMPARE_WITHIN(drop, limit == 0 ? std::min(drop, intervalDrop) : intervalDrop,
                               0.01);
            }
        }
    }

    void reportsZeroExactly() {
        const Fit fit = fitModel(lizards_, {});
        QVERIFY(fit.rates[2] == 0 && fit.rates[5] == 0);
        QVERIFY(fit.warnings.isEmpty());
    }

    void flagsARateWithoutLimit() {
        // The root is in state 0 and no species is, so the sooner it changes the better.
        FitOptions options = constrained(QString(yule) + ",q10=0.1");
        options.convention.root = RootRule::Given;
        options.convention.rootWeights = {1, 0};
        const Fit fit = fitModel(fiveSpecies("A,1\nB,1\nC,1\nD,1\nE,1\n"), options);
        QCOMPARE(fit.atUpperBound, std::vector<std::size_t>{4});
        VERIFY_MENTIONS(fit.warnings.join(' '), "q01 is at the upper bound");
    }

    void evaluatesAModelWithNothingFree() {
        const Fit fit = fitModel(five_, constrained("lambda0=lambda1=0.3,mu0=mu1=q01=q10=0.1"));
        const Workers workers;
        QCOMPARE(fit.logLikelihood,
                 CheckedLikelihood(five_, {}, ModelKind::Bisse, workers)(fit.rates));
        QCOMPARE(fit.freeCount, 0U);
    }

    void refusesImpossibleConstraints() {
        QVERIFY_THROWS_EXCEPTION(AnalysisError, fitModel(five_, constrained("q01=q10=0")));
    }

    void doesNotDependOnThreads() {
        const Fit alone = fitModel(lizards_, {.seed = 7, .threads = 1});
        const Fit together = fitModel(lizards_, {.seed = 7, .threads = 3});
        QVERIFY(alone.rates == together.rates);
        QCOMPARE(alone.evaluations, together.evaluations);
    }

    void doesNotDependOnTheUnitOfTime() {
        const Fit fit = fitModel(lizards_, {});
        const Tree& tree = lizards_.tree;
        for (const double unit : {1e-6, 1e6}) {
            std::vector<Tree::Node> nodes;
            for (const NodeIndex node : tree.nodes()) {
                nodes.push_back({tree.parent(node), unit * tree.age(node), tree.name(node)});
            }
            const Fit scaled = fitModel({Tree(nodes), lizards_.compositions}, {});
            COMPARE_WITHIN(scaled.logLikelihood + (tree.tipCount() - 2) * std::log(unit),
                           fit.logLikelihood, 1e-5);
            for (std::size_t rate = 0; rate < fit.rates.size(); ++rate) {
                COMPARE_WITHIN(unit * scaled.rates[rate], fit.rates[rate], 1e-3 * fit.rates[rate]);
            }
        }
    }

    void fitsHiddenStates() {
        const Fit constant = fitModel(lizards_, constrained("lambda1=lambda0,mu1=mu0"));
        FitOptions options{.model = ModelKind::Cid2};
        QVERIFY(fitModel(lizards_, options).logLikelihood > constant.logLikelihood + 10);
        options.constraints = parseConstraints("lambdaB=lambdaA,muB=muA", Model(options.model));
        COMPARE_WITHIN(fitModel(lizards_, options).logLikelihood, constant.logLikelihood, 1e-4);
    }

    void reportsProgressAndStops() {
        std::vector<double> fractions;
        fitSubmodels(five_, {}, {}, [&](double fraction) { fractions.push_back(fraction); });
        QVERIFY(std::ranges::is_sorted(fractions));
        QCOMPARE(fractions.back(), 1.0);

        std::stop_source source;
        const auto stop = [&](double) { source.request_stop(); };
        QVERIFY_THROWS_EXCEPTION(Stopped, fitModel(lizards_, {}, source.get_token(), stop));
    }

    void slicesYulesSurface() {
        const FitOptions options = constrained(yule);
        const Fit fit = fitModel(five_, options);
        SurfaceOptions grid{.rates = {1, 4}, .points = 5, .refitOthers = false};
        grid.ranges[1] = {fit.rates[4], fit.rates[4] + 1};
        const LikelihoodSurface surface = likelihoodSurface(five_, options, fit, grid);
        for (std::size_t column = 0; column < grid.points; ++column) {
            COMPARE_WITHIN(fit.logLikelihood - surface.logLikelihood[0][column],
                           yuleDrop(surface.axes[0][column]), 1e-5);
        }
        QVERIFY(yuleDrop(surface.axes[0].front()) > jointRegionDrop);
        QVERIFY(yuleDrop(surface.axes[0].back()) > jointRegionDrop);

        grid.rates = {0, 1};
        QVERIFY_THROWS_EXCEPTION(ParameterError, likelihoodSurface(five_, options, fit, grid));
    }

    void refitsTheOtherRatesOfASurface() {
        const auto [axes, heights] =
            likelihoodSurface(lizards_, {}, fitModel(lizards_, {}), {.rates = {1, 4}, .points = 3});
        for (std::size_t row = 0; row < 3; ++row) {
            for (std::size_t column = 0; column < 3; ++column) {
                COMPARE_WITHIN(heights[row][column],
                               bestWith(lizards_, {}, {{1, axes[0][column]}, {4, axes[1][row]}}),
                               0.02);
            }
        }
    }

    void neverRanksANestedModelHigher() {
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            const ModelTable table = fitSubmodels(five_, {.starts = 1, .seed = seed});
            for (const ModelRow& inner : table) {
                for (const ModelRow& outer : table) {
                    QVERIFY(!inner.submodel.constraints().nestedIn(outer.submodel.constraints()) ||
                            inner.fit.logLikelihood <= outer.fit.logLikelihood);
                }
            }
        }
    }

    void weighsAndTestsSubmodels() {
        const ModelTable table = fitSubmodels(lizards_, {});
        const ModelRow& full = table.front();
        double total = 0;
        for (const ModelRow& row : table) {
            total += row.weight;
            QCOMPARE(row.weight / full.weight, std::exp((full.fit.aic() - row.fit.aic()) / 2));
        }
        QCOMPARE(total, 1.0);
        QVERIFY(!full.test);

        // Chi-squared has closed forms for one and two degrees of freedom.
        const auto gain = [&](std::size_t row) {
            return full.fit.logLikelihood - table[row].fit.logLikelihood;
        };
        QCOMPARE(table[1].test->pValue, std::erfc(std::sqrt(gain(1))));
        QVERIFY(table[4].submodel.isCharacterIndependent());
        QCOMPARE(table[4].test->pValue, std::exp(-gain(4)));
    }
};

QTEST_APPLESS_MAIN(FitTest)
#include "fit_test.moc"
