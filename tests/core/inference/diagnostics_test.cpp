#include "core/inference/diagnostics.h"

#include <QTest>

#include <algorithm>
#include <cmath>
#include <numeric>

using namespace cladewise;

namespace {

/// With variance 1, and correlation `phi` between neighbours.
ChainSeries autoregressive(double phi, std::size_t length, std::uint64_t seed = 1) {
    RandomEngine random = randomStream(seed, 0);
    const auto normal = [&] {
        return std::log(Prior::logNormal(std::exp(0.5), 1).quantile(drawUniform(random)));
    };
    ChainSeries chains(4);
    for (std::vector<double>& chain : chains) {
        chain.push_back(normal());
        while (chain.size() < length) {
            chain.push_back(phi * chain.back() + std::sqrt(1 - phi * phi) * normal());
        }
    }
    return chains;
}

double meanOf(const std::vector<double>& values) {
    return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

/// The sum of products at `lag`, over `divisor`.
double covarianceOf(const std::vector<double>& values, std::size_t lag, double divisor) {
    const double mean = meanOf(values);
    double sum = 0;
    for (std::size_t index = lag; index < values.size(); ++index) {
        sum += (values[index] - mean) * (values[index - lag] - mean);
    }
    return sum / divisor;
}

/// The published formulas, term by term.
struct Naive {
    explicit Naive(const ChainSeries& chains) {
        const auto count = static_cast<double>(chains.size());
        const auto length = static_cast<double>(chains[0].size());
        const auto average = [&](std::size_t lag, double divisor) {
            double sum = 0;
            for (const std::vector<double>& chain : chains) {
                sum += covarianceOf(chain, lag, divisor);
            }
            return sum / count;
        };
        std::vector<double> means(chains.size());
        std::ranges::transform(chains, means.begin(), meanOf);
        const double within = average(0, length - 1);
        const double pooled = average(0, length) + covarianceOf(means, 0, count - 1);
        const auto rho = [&](std::size_t lag) {
            return 1 - (within - average(lag, length)) / pooled;
        };
        double time = -1;
        double pair = 1 + rho(1);
        for (std::size_t lag = 2; pair > 0 && lag < chains[0].size(); lag += 2) {
            time += 2 * pair;
            pair = std::min(pair, rho(lag) + rho(lag + 1));
        }
        rhat = std::sqrt(pooled / within);
        ess = count * length / time;
    }

    double rhat;
    double ess;
};

} // namespace

class DiagnosticsTest : public QObject {
    Q_OBJECT

private slots:
    void matchTheNaiveFormulas() {
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            const ChainSeries chains = autoregressive(0.7, 301, seed);
            const Naive naive(chains);
            QVERIFY(std::abs(potentialScaleReduction(chains) - naive.rhat) < 1e-12);
            QVERIFY(std::abs(effectiveSampleSize(chains) / naive.ess - 1) < 1e-9);
        }
    }

    void findTheEssOfAnAutoregression() {
        for (const double phi : {-0.3, 0.0, 0.5, 0.9}) {
            const Summary summary = summarise(autoregressive(phi, 20'000));
            QVERIFY(std::abs(summary.bulkEss / (80'000 * (1 - phi) / (1 + phi)) - 1) < 0.1);
            QVERIFY(summary.rhat < 1.01);
            QVERIFY(std::abs(summary.upper - 1.96) < 0.1 && std::abs(summary.lower + 1.96) < 0.1);
        }
    }

    void noticeShiftsSpreadsAndTrends() {
        ChainSeries shifted = autoregressive(0, 1000);
        ChainSeries spread = shifted;
        ChainSeries trending = shifted;
        for (std::size_t step = 0; step < 1000; ++step) {
            shifted[0][step] += 1;
            spread[0][step] *= 3;
            for (std::vector<double>& chain : trending) {
                chain[step] += 0.002 * static_cast<double>(step);
            }
        }
        for (const ChainSeries& chains : {shifted, spread, trending}) {
            QVERIFY(summarise(chains).rhat > 1.05);
        }
    }

    void giveTiesTheirMeanRank() {
        const ChainSeries scores = rankNormalised({{5, 1, 5}, {9, 5}});
        QVERIFY(std::abs(scores[0][0]) < 1e-12 && scores[0][0] == scores[1][1]);
        QVERIFY(std::abs(scores[1][0] - 1.179761) < 1e-6); // The quantile of 4.625 / 5.25.
    }

    void leaveConstantsAndShortChainsUnjudged() {
        const Summary constant = summarise(ChainSeries(4, std::vector(100, 0.1)));
        QVERIFY(constant.isConstant() && constant.mean == 0.1 && std::isnan(constant.rhat));
        const Summary brief = summarise({{1, 2, 3}});
        QVERIFY(brief.median == 2 && std::isnan(brief.bulkEss));
        QVERIFY(std::isnan(summarise({}).mean));
    }

    void poolPosteriorsThatDiffer() {
        ChainSeries chains = autoregressive(0, 2000);
        const Summary first = summarise(chains);
        for (std::vector<double>& chain : autoregressive(0, 2000, 2)) {
            std::ranges::transform(chain, chain.begin(), [](double value) { return value + 10; });
            chains.push_back(chain);
        }
        const std::array parts{first, summarise({chains.begin() + 4, chains.end()})};
        const Summary pooled = summariseMixture(chains, parts);
        QVERIFY(std::abs(pooled.mean - 5) < 0.05 && std::abs(pooled.sd - std::sqrt(26)) < 0.05);
        QVERIFY(pooled.rhat < 1.01 && std::abs(pooled.bulkEss / 16'000 - 1) < 0.1);
    }
};

QTEST_APPLESS_MAIN(DiagnosticsTest)
#include "diagnostics_test.moc"
