#include "core/inference/reversible_jump.h"

#include <QTest>

#include <cmath>

using namespace cladewise;

namespace {

/// Counts of 3 and 9 events in unit time, at rates with exponential priors of mean 4.
Target poissonCounts() {
    return {[](std::span<const double> rates, double) {
                return 3 * std::log(rates[0]) - rates[0] + 9 * std::log(rates[1]) - rates[1];
            },
            std::vector(2, Prior::exponential(4))};
}

/// Of `events` in `time`, at one rate with that prior.
double evidence(double events, double time) {
    return std::tgamma(events + 1) / std::pow(time + 0.25, events + 1) / 4;
}

/// Both rates free; tied; the first fixed at 2; and at 0, where the data are impossible.
std::vector<Constraints> models() {
    std::vector<Constraints> all(4);
    all[1].tie(0, 1);
    all[2].fix(0, 2);
    all[3].fix(0, 0);
    return all;
}

void prepare(ReversibleJump& jumps) {
    while (!jumps.finished()) {
        jumps.advance(150, Workers());
    }
}

} // namespace

class ReversibleJumpTest : public QObject {
    Q_OBJECT

    const Target target_ = poissonCounts();
    const std::vector<Constraints> models_ = models();

private slots:
    void visitsModelsInProportionToTheirEvidence() {
        RandomEngine random = randomStream(1, 0);
        ReversibleJump jumps(target_, models_, randomStream(1, 1));
        prepare(jumps);
        constexpr int steps = 100'000;
        std::array<double, 4> shares{};
        double meanRate = 0;
        ChainState state = jumps.start(random).value();
        for (int step = 0; step < steps; ++step) {
            jumps.step(state, random);
            shares[modelOf(state.point, models_)] += 1.0 / steps;
            meanRate += state.point[0] / steps;
        }

        const std::array exact{evidence(3, 1) * evidence(9, 1), evidence(12, 2),
                               8 * std::exp(-2) * evidence(9, 1)};
        const double total = exact[0] + exact[1] + exact[2];
        for (std::size_t model = 0; model < exact.size(); ++model) {
            QVERIFY(std::abs(shares[model] - exact[model] / total) < 0.008);
        }
        QCOMPARE(shares[3], 0.0);
        const double exactMean =
            (exact[0] * 4 / 1.25 + exact[1] * 13 / 2.25 + exact[2] * 2) / total;
        QVERIFY(std::abs(meanRate - exactMean) < 0.03);
    }

    void carriesOnFromSavedLikelihoods() {
        ReversibleJump whole(target_, models_, randomStream(2, 1));
        prepare(whole);
        ReversibleJump resumed(target_, models_, randomStream(2, 1));
        resumed.replay(std::span(whole.logLikelihoods()).first(whole.logLikelihoods().size() / 2));
        prepare(resumed);

        const auto pointAfterSteps = [](const ReversibleJump& jumps) {
            RandomEngine random = randomStream(2, 0);
            ChainState state = jumps.start(random).value();
            for (int step = 0; step < 100; ++step) {
                jumps.step(state, random);
            }
            return state.point;
        };
        QVERIFY(pointAfterSteps(resumed) == pointAfterSteps(whole));
    }
};

QTEST_APPLESS_MAIN(ReversibleJumpTest)
#include "reversible_jump_test.moc"
