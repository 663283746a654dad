#include "core/analysis/thread_pool.h"
#include "core/formats/table_file.h"
#include "core/likelihood/clades/clade_solver.h"
#include "core/likelihood/clades/refinement.h"
#include "tests/common/shared_data.h"
#include "tests/core/likelihood/naive.h"
#include "tests/core/likelihood/random_inputs.h"

#include <cmath>

namespace cladewise::test {
namespace {

struct Problem {
    StemClade clade;
    Rates rates;
    Sampling sampling{1, 1};

    BranchingSystem system() const { return {rates, sampling}; }

    /// By whatever method the product chooses.
    CladeProbability solve(const Workers& workers = Workers()) const {
        return CladeSolver({clade}).probabilities(system(), workers).front();
    }

    CladeProbability bySeries() const {
        return SharedSeries({clade}).probabilities(system(), Workers()).front();
    }

    Problem with(const Composition& composition) const {
        return {{composition, clade.stemAge}, rates, sampling};
    }
};

Rates bisse(const std::array<double, 6>& parameters) {
    return Model(ModelKind::Bisse).rates(parameters);
}

/// `pace` scales the rates from those at which the richness is about what is expected.
Problem randomProblem(RandomInputs& random, ModelKind model, int richness, double pace,
                      bool awkward) {
    const StemClade clade{random.clade(richness), random.logUniform(1, 100)};
    const double typical = pace * std::log(richness + 1.0) / clade.stemAge;
    return {clade, random.rates(model, typical, awkward), random.convention().sampling};
}

/// Empty if `actual` holds, and is within `tolerance` of `expected` in every state.
QByteArray mismatch(const Problem& problem, const CladeProbability& actual,
                    const StateVector& expected, double tolerance = 1e-6) {
    for (std::size_t state = 0; state < problem.rates.stateCount; ++state) {
        const double value = actual.logD[state];
        if (!actual.holds() ||
            (value != expected[state] && !(std::abs(value - expected[state]) <= tolerance))) {
            const auto& [counts, age] = problem.clade;
            return QString::asprintf("%d species (%d, %d), age %g, state %zu: %.9f (error %g), not "
                                     "%.9f, at %s",
                                     counts.richness, counts.known[0], counts.known[1], age, state,
                                     value, actual.relativeError(), expected[state],
                                     describe(problem.rates).c_str())
                .toUtf8();
        }
    }
    return {};
}

#define VERIFY_MATCH(...) QCOMPARE(mismatch(__VA_ARGS__), QByteArray())

} // namespace

class CladesTest : public QObject {
    Q_OBJECT

private slots:
    void matchTheReferenceValues() {
        SKIP_WITHOUT_SHARED_DATA();
        const auto table = loadTable(sharedPath("reference/clades.csv"));
        QVERIFY(table->contents.rows.size() > 30);
        for (const TableRow& row : table->contents.rows | std::views::drop(1)) {
            const auto at = [&](int column) { return row.cell(column).toDouble(); };
            const auto count = [&](int column) { return row.cell(column).toInt(); };
            const Problem problem{{{count(7), {count(8), count(9)}}, at(6)},
                                  bisse({at(0), at(1), at(2), at(3), at(4), at(5)})};
            VERIFY_MATCH(problem, problem.solve(), {at(10), at(11)}, count(7) <= 220 ? 1e-6 : 1e-5);
        }
    }

    void matchThePapersRateMatrix() {
        for (int seed = 0; seed < trialCount(12); ++seed) {
            RandomInputs random(seed);
            // Few events, so that the paper's cut-off loses nothing.
            const Problem problem{{random.clade(random.integer(1, 10)), 1},
                                  random.rates(ModelKind::Bisse, 0.4, false)};
            VERIFY_MATCH(problem, problem.solve(),
                         lnDByRateMatrix(problem.rates, problem.clade, 45));
        }
    }

    void bothMethodsMatchTheCompositions() {
        for (int seed = 0; seed < trialCount(150); ++seed) {
            RandomInputs random(seed);
            const auto model =
                seed % 5 == 0 ? static_cast<ModelKind>(seed / 5 % 4) : ModelKind::Bisse;
            const int most = model == ModelKind::Bisse ? 20 : (model == ModelKind::Cid4 ? 3 : 6);
            const Problem problem = randomProblem(random, model, random.integer(1, most),
                                                  random.logUniform(0.02, 1.5), seed % 2 == 0);
            const StateVector expected =
                lnDByCompositions(problem.rates, problem.sampling, problem.clade);
            const Workers workers({}, seed % 3 == 0 ? VectorWidth::Baseline : VectorWidth::Widest);
            VERIFY_MATCH(problem, problem.solve(workers), expected);
            VERIFY_MATCH(problem, refinedProbability(problem.system(), problem.clade, workers),
                         expected);
        }
    }

    /// The two share neither their integrator nor their way of taking coefficients.
    void contoursMatchTheSeries() {
        const int trials = trialCount(120);
        int compared = 0;
        for (int seed = 0; seed < trials; ++seed) {
            RandomInputs random(seed);
            const Problem problem =
                randomProblem(random, seed % 8 == 0 ? ModelKind::Hisse : ModelKind::Bisse,
                              static_cast<int>(random.logUniform(15, 110)),
                              random.logUniform(0.1, 2), seed % 2 == 0);
            const CladeProbability series = problem.bySeries();
            const CladeProbability contour =
                contourProbability(problem.system(), problem.clade, Workers());
            if (series.holds() && contour.holds()) {
                VERIFY_MATCH(problem, contour, series.logD);
                ++compared;
            }
            QVERIFY(problem.solve().holds());
        }
        QVERIFY(compared > trials / 2);
    }

    void handleRareAndAbsentTransitions() {
        for (const double q01 : {0.0, 1e-9, 0.02}) {
            for (const double q10 : {0.0, 1e-9, 0.02}) {
                for (const Composition& counts :
                     {Composition{70, {25, 45}}, Composition{70, {70, 0}}, Composition{60, {0, 3}},
                      Composition{50, {}}}) {
                    const Problem problem{{counts, 25}, bisse({0.1, 0.2, 0.15, 0.03, q01, q10})};
                    const CladeProbability contour =
                        contourProbability(problem.system(), problem.clade, Workers());
                    VERIFY_MATCH(problem, problem.solve(), problem.bySeries().logD);
                    // A first contour may fall short, but must then say by how much.
                    for (const std::size_t state : {0, 1}) {
                        const double truth = problem.bySeries().logD[state];
                        QVERIFY(contour.logD[state] == truth ||
                                std::abs(std::expm1(contour.logD[state] - truth)) <=
                                    1e-6 + 10 * std::exp(contour.logError[state] - truth));
                    }
                }
            }
        }
    }

    void reachProbabilitiesFarBelowTheSmallestDouble() {
        const std::array problems{
            Problem{{{30, {12, 15}}, 1e-10}, bisse({0.1, 0.2, 0.3, 0.03, 0.05, 0.01})}, // Young.
            Problem{{{4, {1, 2}}, 80}, bisse({10, 11, 1, 0.5, 0.3, 0.1})},              // Old.
            Problem{{{5, {3, 2}}, 80}, bisse({0.5, 1, 10, 12, 0.3, 0.1})}};             // Doomed.
        for (const Problem& problem : problems) {
            const StateVector expected =
                lnDByCompositions(problem.rates, problem.sampling, problem.clade);
            QVERIFY(expected[0] < std::log(1e-300));
            VERIFY_MATCH(problem, problem.solve(), expected);
        }
    }

    /// With equal rates the size is geometric (eq. 17), whatever the states do.
    void matchTheClosedFormUpToAMillionSpecies() {
        for (int seed = 0; seed < trialCount(60); ++seed) {
            RandomInputs random(seed);
            const int richness =
                seed == 0 ? maxCladeRichness : static_cast<int>(random.logUniform(2, 1e6));
            const double lambda = random.logUniform(0.3, 3) * std::log(richness);
            const double mu = lambda * random.uniform(0, 1.5);
            const Problem problem{
                {{richness, {}}, 1},
                bisse({lambda, lambda, mu, mu, random.uniform(), random.uniform()})};
            const double r = lambda - mu;
            const double survival = r / (lambda - mu * std::exp(-r));
            const double single = survival * std::exp(-r);
            const double lnD = std::log(survival * single) + (richness - 1) * std::log1p(-single);
            VERIFY_MATCH(problem, problem.solve(), {lnD, lnD});
        }
    }

    /// By eq. 6, learning one more state splits a probability in two. Each of the three has a
    /// contour of its own, so this checks sizes that no second method can reach.
    void addUpOverOneMoreKnownState() {
        for (int seed = 0; seed < trialCount(24); ++seed) {
            RandomInputs random(seed);
            const int richness = static_cast<int>(random.logUniform(300, 1e6));
            Problem problem = randomProblem(
                random, seed % 6 == 0 ? ModelKind::Cid2 : ModelKind::Bisse, richness, 1.5, false);
            const Composition counts{++problem.clade.composition.richness,
                                     problem.clade.composition.known};
            CladeProbability sum;
            for (const std::size_t state : {0, 1}) {
                Composition more = counts;
                ++more.known[state];
                sum.add(problem.with(more).solve(),
                        std::log(1.0 * more.known[state] / more.knownCount()));
            }
            VERIFY_MATCH(problem, problem.solve(), sum.logD);
        }
    }

    void averageOverARangeOfRichness() {
        const Problem problem{{{}, 30}, bisse({0.1, 0.2, 0.03, 0.03, 0.05, 0.05})};
        for (const Composition& range :
             {Composition{1, {0, 1}, 9}, Composition{30, {10, 20}, 90}, Composition{2, {}, 900}}) {
            CladeProbability mean;
            for (int richness = range.richness; richness <= range.maxRichness(); ++richness) {
                mean.add(problem.with({richness, range.known}).solve(),
                         -std::log1p(range.richnessSpread));
            }
            VERIFY_MATCH(problem, problem.with(range).solve(), mean.logD);
        }
    }

    void shareASeriesWithoutChangingEachOther() {
        RandomInputs random(1);
        const Problem problem{{}, random.rates(ModelKind::Bisse, 0.15, false)};
        std::vector<StemClade> clades(60);
        for (StemClade& clade : clades) {
            clade = {random.clade(static_cast<int>(random.logUniform(2, 70))),
                     1.0 * random.integer(5, 40)};
        }
        const auto together = CladeSolver(clades).probabilities(problem.system(), Workers());
        for (std::size_t index = 0; index < clades.size(); ++index) {
            const Problem alone{clades[index], problem.rates};
            VERIFY_MATCH(alone, together[index],
                         refinedProbability(alone.system(), alone.clade, Workers()).logD);
        }
    }

    void doNotDependOnTheNumberOfThreads() {
        const Problem problem{{{5000, {1000, 4000}}, 55},
                              bisse({0.1, 0.2, 0.03, 0.03, 0.01, 0.01})};
        QVERIFY(problem.solve().holds());
        QVERIFY(problem.solve(ThreadPool(5)).logD == problem.solve().logD);
    }
};

} // namespace cladewise::test

QTEST_APPLESS_MAIN(cladewise::test::CladesTest)
#include "clades_test.moc"
