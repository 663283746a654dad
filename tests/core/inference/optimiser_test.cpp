#include "core/inference/optimiser.h"

#include <QTest>

#include <algorithm>
#include <cmath>
#include <limits>
#include <stdexcept>

using namespace cladewise;

namespace {

constexpr SearchRange range{0.1, 10, 100, 0.5};

template <class Density>
Objective objectiveOf(std::size_t size, Density density) {
    return {[density](std::span<const double> x, double) { return density(x); },
            std::vector(size, range)};
}

/// A narrow, curved ridge with its top, of height 0, at (2, 4).
double ridge(std::span<const double> x) {
    return -std::pow(x[0] - 2, 2) - 100 * std::pow(x[1] - x[0] * x[0], 2);
}

} // namespace

class OptimiserTest : public QObject {
    Q_OBJECT

private slots:
    void followsACurvedRidgeDespiteNoise() {
        const auto noisy = [](std::span<const double> x) {
            return ridge(x) + 1e-7 * std::sin(1e9 * (x[0] + 3 * x[1]));
        };
        const Summit summit = climb(objectiveOf(2, noisy), {0.2, 9}, Precision::Full);
        QVERIFY(summit.height > -1e-5);
        QVERIFY(std::abs(summit.point[0] - 2) < 0.01);
    }

    void settlesExactlyOnBounds() {
        // The first has no slope at 0, so that steps alone never quite get there.
        const auto density = [](std::span<const double> x) {
            return -x[0] * x[0] - 1 / (1 + x[1]) - std::pow(x[2] - 3, 2);
        };
        const Summit summit = climb(objectiveOf(3, density), {1, 1, 1}, Precision::Full);
        QCOMPARE(summit.point[0], 0.0);
        QVERIFY(summit.point[1] == range.bound);
        QVERIFY(std::abs(summit.point[2] - 3) < 1e-3);
    }

    void takesRoundingErrorForZero() { QVERIFY(range.valueAt(1e-15) == 0); }

    void neverLeapsFarFromTheBestPoint() {
        double furthest = 0;
        const auto density = [&furthest](std::span<const double> x) {
            furthest = std::max(furthest, x[0]);
            return -std::hypot(1e-2, x[0] - 1);
        };
        QVERIFY(std::abs(climb(objectiveOf(1, density), {0.01}, Precision::Full).point[0] - 1) <
                1e-3);
        QVERIFY(furthest < 10);
    }

    void avoidsImpossiblePoints() {
        const auto density = [](std::span<const double> x) {
            return x[0] > 2.5 ? -std::numeric_limits<double>::infinity()
                              : 200 * std::log(x[0]) - 100 * x[0];
        };
        const Objective objective = objectiveOf(1, density);
        QVERIFY(std::abs(climb(objective, {0.1}, Precision::Full).point[0] - 2) < 1e-3);
        QVERIFY(std::isinf(climb(objective, {3}, Precision::Full).height));
    }

    void passesOnErrors() {
        int calls = 0;
        const auto failing = [&calls](std::span<const double> x) {
            return ++calls == 10 ? throw std::range_error("failed") : ridge(x);
        };
        QVERIFY_THROWS_EXCEPTION(std::range_error,
                                 climb(objectiveOf(2, failing), {1, 5}, Precision::Rough));
        QCOMPARE(calls, 10);
    }

    void spreadsOneStartToEachStratum() {
        RandomEngine random = randomStream(1, 0);
        const auto starts = spreadStarts({range, range}, 8, random);
        std::array<std::vector<int>, 2> strata;
        for (const std::vector<double>& start : starts) {
            strata[0].push_back(static_cast<int>(4 * std::log10(start[0] / range.lowStart)));
            strata[1].push_back(static_cast<int>(4 * std::log10(start[1] / range.lowStart)));
        }
        QVERIFY(std::ranges::is_permutation(strata[0], std::array{0, 1, 2, 3, 4, 5, 6, 7}));
        QVERIFY(std::ranges::is_permutation(strata[0], strata[1]));
        QVERIFY(strata[0] != strata[1]);
    }
};

QTEST_APPLESS_MAIN(OptimiserTest)
#include "optimiser_test.moc"
