#include "core/base/log_space.h"
#include "core/inference/chain_group.h"
#include "core/inference/diagnostics.h"

#include <QTest>

#include <algorithm>
#include <cmath>
#include <stdexcept>

using namespace cladewise;

namespace {

const std::vector<Prior> everyKind{Prior::exponential(1e-3), Prior::gamma(50, 0.3),
                                   Prior::gamma(1, 40),      Prior::logNormal(0.2, 2),
                                   Prior::uniform(0, 3),     Prior::uniform(5, 6)};

/// The series of each parameter.
std::vector<ChainSeries> sample(const Target& target, SamplerKind kind, std::size_t steps,
                                std::uint64_t seed = 1) {
    constexpr std::size_t chainCount = 4;
    ChainGroup::Snapshot start;
    for (std::size_t chain = 0; chain < chainCount; ++chain) {
        start.chains.push_back({randomStream(seed, chain), {}, {}});
    }
    ChainGroup group(target, kind, randomStream(seed, chainCount), start);
    while (!group.prepared()) {
        group.prepare(1000, Workers());
    }
    std::vector series(target.prior.each().size(), ChainSeries(chainCount));
    for (std::size_t chain = 0; chain < chainCount; ++chain) {
        for (int step = 0; step < 200; ++step) {
            group.step(chain, true);
        }
        for (std::size_t step = 0; step < steps; ++step) {
            const ChainState& state = group.step(chain, false);
            for (std::size_t index = 0; index < series.size(); ++index) {
                series[index][chain].push_back(state.point[index]);
            }
        }
    }
    return series;
}

/// Within four standard errors, which must themselves be small.
bool hasShareBelow(ChainSeries chains, double limit, double share) {
    for (std::vector<double>& chain : chains) {
        std::ranges::transform(chain, chain.begin(), [&](double x) { return x < limit ? 1 : 0; });
    }
    const double ess = effectiveSampleSize(chains);
    return ess > 400 &&
           std::abs(summarise(chains).mean - share) < 4 * std::sqrt(share * (1 - share) / ess);
}

bool follows(const ChainSeries& chains, const Prior& law) {
    return std::ranges::all_of(std::array{0.02, 0.25, 0.5, 0.75, 0.98}, [&](double share) {
        return hasShareBelow(chains, law.quantile(share), share);
    });
}

/// Its posterior is the product of `laws`, and its evidence is 1.
Target targetWith(const std::vector<Prior>& priors, const std::vector<Prior>& laws) {
    return {[=](std::span<const double> point, double /*floor*/) {
                return jointLogDensity(laws, point) - jointLogDensity(priors, point);
            },
            priors};
}

void addSamplerRows() {
    QTest::addColumn<SamplerKind>("sampler");
    QTest::newRow("adaptive") << SamplerKind::Adaptive;
    QTest::newRow("slice") << SamplerKind::Slice;
}

} // namespace

class SamplersTest : public QObject {
    Q_OBJECT

private slots:
    void priorsAgreeWithThemselves() {
        for (const Prior& prior : everyKind) {
            QVERIFY(prior.isValid());
            for (const double share : {0.01, 0.5, 0.99}) {
                const double rate = prior.quantile(share);
                QVERIFY(std::abs(prior.probabilityBelow(rate) - share) < 1e-9);
                const double slope =
                    2e-6 / (prior.quantile(share + 1e-6) - prior.quantile(share - 1e-6));
                QVERIFY(std::abs(prior.logDensity(rate) - std::log(slope)) < 1e-5);
            }
            constexpr int slices = 50'000;
            double mean = 0;
            for (int slice = 0; slice < slices; ++slice) {
                mean += prior.quantile((slice + 0.5) / slices) / slices;
            }
            QVERIFY(std::abs(mean / prior.mean() - 1) < 0.01);
            QVERIFY(std::isinf(prior.logDensity(-1)));
        }
    }

    void priorsKnowTheirLimits() {
        for (const Prior& prior :
             {Prior::exponential(0), Prior::exponential(NAN), Prior::exponential(INFINITY),
              Prior::gamma(1, 0.01), Prior::gamma(-1, 1), Prior::logNormal(1, 0),
              Prior::uniform(2, 1), Prior::uniform(-1, 2), Prior::uniform(0, INFINITY)}) {
            QVERIFY(!prior.isValid());
        }
    }

    void returnThePriorWithoutALikelihood_data() { addSamplerRows(); }
    void returnThePriorWithoutALikelihood() {
        QFETCH(SamplerKind, sampler);
        const Target flat{[](std::span<const double>, double) { return 0.0; }, everyKind};
        const std::vector<ChainSeries> series = sample(flat, sampler, 8000);
        for (std::size_t index = 0; index < everyKind.size(); ++index) {
            QVERIFY2(follows(series[index], everyKind[index]), qPrintable(QString::number(index)));
            QVERIFY(hardlyInformed(summarise(series[index]), everyKind[index]));
        }
    }

    void findANarrowPosteriorUnderAVaguePrior_data() { addSamplerRows(); }
    void findANarrowPosteriorUnderAVaguePrior() {
        QFETCH(SamplerKind, sampler);
        const std::vector laws{Prior::gamma(0.1, 2000), Prior::gamma(0.2, 500),
                               Prior::exponential(0.01), Prior::gamma(0.03, 3)};
        const std::vector priors{Prior::exponential(100), Prior::logNormal(50, 3),
                                 Prior::uniform(0, 10), Prior::gamma(10, 0.2)};
        const std::vector<ChainSeries> series = sample(targetWith(priors, laws), sampler, 2000);
        for (std::size_t index = 0; index < laws.size(); ++index) {
            QVERIFY(follows(series[index], laws[index]));
            QVERIFY(!hardlyInformed(summarise(series[index]), priors[index]));
        }
    }

    void findAPosteriorFarOutInThePriorsTail() {
        const std::vector laws(3, Prior::gamma(0.1, 100));
        const Target target = targetWith(std::vector(3, Prior::exponential(0.001)), laws);
        QVERIFY(follows(sample(target, SamplerKind::Adaptive, 2000)[0], laws[0]));
    }

    void weighASmallDistantMode() {
        const std::vector priors(6, Prior::exponential(0.15));
        std::vector large(6, Prior::gamma(0.05, 3));
        std::vector small = large;
        large[0] = large[1] = Prior::gamma(0.03, 15);
        small[0] = small[1] = Prior::gamma(0.3, 15);
        const Target target{[&](std::span<const double> point, double /*floor*/) {
                                return logSum(std::log(0.95) + jointLogDensity(large, point),
                                              std::log(0.05) + jointLogDensity(small, point)) -
                                       jointLogDensity(priors, point);
                            },
                            priors};
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            QVERIFY(hasShareBelow(sample(target, SamplerKind::Adaptive, 3000, seed)[0], 0.1, 0.95));
            QVERIFY(std::abs(fitProposal(target, randomStream(seed, 0))->logEvidence) < 0.15);
        }
    }

    void followAThinRidge() {
        // Each odd rate is fixed near 0.1 above the one before, which so pays its prior twice.
        const Target target{
            [](std::span<const double> point, double /*floor*/) {
                double sum = 0;
                for (std::size_t rate = 0; rate < point.size(); rate += 2) {
                    sum -= std::pow((point[rate + 1] - point[rate] - 0.1) / 0.004, 2) / 2;
                }
                return sum;
            },
            std::vector(6, Prior::exponential(0.2))};
        QVERIFY(fitProposal(target, randomStream(1, 4))->standIn);
        const std::vector<ChainSeries> series = sample(target, SamplerKind::Adaptive, 1000);
        QVERIFY(follows(series[0], Prior::exponential(0.1)) &&
                follows(series[4], Prior::exponential(0.1)));
    }

    void startFromTheExactLikelihood() {
        const std::vector laws(2, Prior::gamma(0.1, 30));
        Target target = targetWith(std::vector(2, Prior::exponential(0.3)), laws);
        target.roughLogLikelihood = [exact = target.logLikelihood](auto point, double floor) {
            return exact(point, floor) + 50 + 20 * point[0];
        };
        QVERIFY(follows(sample(target, SamplerKind::Adaptive, 2000)[0], laws[0]));
    }

    void needNoExactValuesInTheTails() {
        const std::vector laws(2, Prior::gamma(0.1, 30));
        Target target = targetWith(std::vector(2, Prior::exponential(0.3)), laws);
        target.logLikelihood = [exact = target.logLikelihood](auto point, double floor) {
            const double value = exact(point, floor);
            if (value < -50 && value + 5 >= floor) {
                throw std::runtime_error("in doubt");
            }
            return value < -50 ? value + 5 : value;
        };
        QVERIFY(follows(sample(target, SamplerKind::Adaptive, 2000)[0], laws[0]));
    }

    void sayWhyTheyCannotStart_data() { addSamplerRows(); }
    void sayWhyTheyCannotStart() {
        QFETCH(SamplerKind, sampler);
        Target target{[](std::span<const double>, double) { return logZero; }, everyKind};
        QVERIFY_THROWS_EXCEPTION(ChainGroup::NoStart, sample(target, sampler, 1));
        target.logLikelihood = [](auto, double) -> double { throw std::range_error("too high"); };
        QVERIFY_THROWS_EXCEPTION(std::range_error, sample(target, sampler, 1));
    }
};

QTEST_APPLESS_MAIN(SamplersTest)
#include "samplers_test.moc"
