#include "core/analysis/checked_likelihood.h"
#include "core/analysis/model_averaging.h"
#include "core/inference/random.h"
#include "tests/core/analysis/fit_examples.h"

#include <QTest>

#include <cmath>
#include <numeric>

using namespace cladewise;
using namespace cladewise::test;

namespace {

struct Unwatched : McmcObserver {
    void drawn(std::size_t /*chain*/, const Draw& /*draw*/, bool /*warmingUp*/) override {}
    void progressed(const McmcProgress& /*progress*/) override {}
};

ModelAverage averaged(const DataSet& data, const McmcOptions& options) {
    RunControl control;
    Unwatched observer;
    return averageModels(data, options, control, observer);
}

/// The mean likelihood of draws from the prior, which is precise enough on a tiny tree.
double marginalLikelihood(const DataSet& data, const Constraints& constraints) {
    constexpr int draws = 40'000;
    const Workers workers;
    const CheckedLikelihood likelihood(data, {}, ModelKind::Bisse, workers);
    const Prior prior = defaultPrior(data, {});
    RandomEngine random = randomStream(3, 0);
    std::vector<double> free(constraints.freeParameters(rateCount).size());
    double mean = 0;
    for (int draw = 0; draw < draws; ++draw) {
        std::ranges::generate(free, [&] { return prior.quantile(drawUniform(random)); });
        mean += std::exp(likelihood(constraints.expand(free))) / draws;
    }
    return mean;
}

} // namespace

class ModelAveragingTest : public QObject {
    Q_OBJECT

    const DataSet five_ = fiveSpecies();

private slots:
    void agreesWithMarginalLikelihoods() {
        const ModelAverage average = averaged(five_, {.steps = 8000});
        std::vector<double> evidence;
        for (const Constraints& constraints : submodelConstraints()) {
            evidence.push_back(marginalLikelihood(five_, constraints));
        }
        const double total = std::reduce(evidence.begin(), evidence.end());
        for (std::size_t model = 0; model < submodelCount; ++model) {
            const auto [probability, error] = average.models[model];
            QVERIFY(error < 0.005);
            QVERIFY2(
                std::abs(probability - evidence[model] / total) < 4 * error,
                qPrintable(QString("%1, not %2").arg(probability).arg(evidence[model] / total)));
        }
    }

    void convergesAlikeOnAnyThreads() {
        const DataSet lizards = lizardExample();
        const ModelAverage alone = averaged(lizards, {.threads = 1});
        const ModelAverage together = averaged(lizards, {.threads = 3});
        QVERIFY(alone.posterior.ending == McmcEnding::Converged);
        QVERIFY(seriesOf(alone.posterior.chains, Quantity::Mu1) ==
                seriesOf(together.posterior.chains, Quantity::Mu1));
    }

    void givesNoProbabilitiesIfStoppedAtOnce() {
        RunControl control;
        control.stop();
        Unwatched observer;
        const ModelAverage average = averageModels(five_, {}, control, observer);
        QVERIFY(average.posterior.ending == McmcEnding::Stopped);
        QVERIFY(std::isnan(average.models.front().probability));
    }
};

QTEST_APPLESS_MAIN(ModelAveragingTest)
#include "model_averaging_test.moc"
