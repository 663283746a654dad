#include "core/likelihood/clades/row_weights.h"

#include "core/likelihood/clades/circle.h"

#include <Eigen/Core>
#include <Eigen/QR>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <ranges>

namespace cladewise {
namespace {

/// Up to `count` whole numbers, crowded towards the ends as Chebyshev points are.
std::vector<int> samplePoints(int lowest, int highest, int count) {
    std::vector<int> points;
    for (int index = 0; index < count; ++index) {
        const double share = std::pow(std::sin(std::numbers::pi / 2 * index / (count - 1)), 2);
        points.push_back(lowest + static_cast<int>(std::lround(share * (highest - lowest))));
    }
    points.erase(std::ranges::unique(points).begin(), points.end());
    return points;
}

/// Least squares, weighted by the envelope. A penalty on the weights keeps them from magnifying
/// the rows' own errors, which are about `noise`.
FittedWeights fit(const KnownStates& known, const TiltProfile& profile,
                  const TiltProfile::Choice& choice, int centre, double noise, Eigen::Index waves) {
    const Eigen::Index unknowns = 2 * waves + 1;
    const std::vector<int> points =
        samplePoints(choice.lowest, choice.highest, 3 * static_cast<int>(unknowns));
    const auto pointCount = std::ssize(points);
    constexpr double spansPerPeriod = 2.5;
    FittedWeights fitted{};
    fitted.spacing = fullTurn / (spansPerPeriod * (choice.highest - choice.lowest + 1));

    Eigen::MatrixXd design = Eigen::MatrixXd::Zero(pointCount + unknowns, unknowns);
    Eigen::VectorXd target = Eigen::VectorXd::Zero(design.rows());
    const double peak = known.logPeak(choice.saddle.tilt);
    for (Eigen::Index row = 0; const int j : points) {
        const double envelope = profile.envelope(choice.saddle, j);
        const Complex turn = std::polar(1.0, fitted.spacing * (j - centre));
        Complex wave = design(row, 0) = envelope;
        for (Eigen::Index index = 1; index <= waves; ++index) {
            wave *= turn;
            design(row, 2 * index - 1) = wave.real();
            design(row, 2 * index) = -wave.imag();
        }
        target(row++) = envelope * std::exp(known.logTilted(j, choice.saddle.tilt) - peak);
    }
    design.bottomRows(unknowns).diagonal().setConstant(noise);

    const Eigen::VectorXd solution = design.householderQr().solve(target);
    fitted.weights.emplace_back(solution(0));
    for (Eigen::Index index = 1; index <= waves; ++index) {
        fitted.weights.emplace_back(solution(2 * index - 1), solution(2 * index));
    }
    fitted.error = (design.lazyProduct(solution) - target).cwiseAbs().maxCoeff();
    return fitted;
}

} // namespace

FourierWeights::FourierWeights(const KnownStates& known, const TiltProfile::Choice& choice,
                               int centre)
    : period_(choice.period) {
    const double tilt = choice.saddle.tilt;
    const int peak = known.peak(tilt);
    const double logPeak = known.logTilted(peak, tilt);
    constexpr double negligible = -45;
    const auto counts = [&](int j) { return known.logTilted(j, tilt) > logPeak + negligible; };
    const auto below = std::views::iota(known.first(), peak + 1);
    const auto above = std::views::iota(peak, known.last() + 1);
    const int first = *std::ranges::partition_point(below, std::not_fn(counts));
    const int last = *std::ranges::prev(std::ranges::partition_point(above, counts));

    constexpr int smoothEnough = 8;
    constexpr int enoughSamples = 256;
    if (known.smoothness() >= smoothEnough) {
        stride_ = std::max(1, (last - first) / enoughSamples);
    }
    firstOffset_ = first - centre;
    for (int j = first; j <= last; j += stride_) {
        samples_.push_back(std::exp(known.logTilted(j, tilt) - logPeak));
    }
}

std::size_t FourierWeights::rowCount() const {
    return static_cast<std::size_t>(period_ / (2 * stride_)) + 1;
}

double FourierWeights::angle(std::size_t row) const {
    return fullTurn * static_cast<double>(row) / period_;
}

Complex FourierWeights::weight(std::size_t row) const {
    const auto index = static_cast<std::int64_t>(row);
    const Complex turn = std::polar(1.0, -angleOf(index * stride_, period_));
    Complex sum;
    for (const double sample : samples_ | std::views::reverse) {
        sum = sum * turn + sample;
    }
    const double copies = index == 0 || 2 * index == period_ ? 1 : 2; // With its conjugate.
    return sum * std::polar(copies * stride_ / period_, -angleOf(index * firstOffset_, period_));
}

std::optional<FittedWeights> fitWeights(const KnownStates& known, const TiltProfile& profile,
                                        const TiltProfile::Choice& choice, int centre,
                                        double depth) {
    const double noise = std::exp(-depth);
    for (const Eigen::Index waves : {9, 14, 22, 36}) {
        if (2 * waves >= choice.period) {
            break; // The Fourier series is no longer.
        }
        FittedWeights fitted = fit(known, profile, choice, centre, noise, waves);
        if (fitted.error < 10 * noise) {
            return fitted;
        }
    }
    return std::nullopt;
}

} // namespace cladewise
