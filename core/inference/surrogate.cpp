#include "core/inference/surrogate.h"

#include "core/base/log_space.h"

#include <Eigen/Cholesky>
#include <Eigen/LU>

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace cladewise {
namespace {

using Point = std::vector<double>;

double squaredDistance(const Point& from, const Point& to) {
    return std::transform_reduce(from.begin(), from.end(), to.begin(), 0.0, std::plus(),
                                 [](double a, double b) { return (a - b) * (a - b); });
}

/// 1, each coordinate, and each product of two.
std::vector<double> quadraticTerms(std::span<const double> point) {
    std::vector<double> terms;
    terms.reserve((point.size() + 1) * (point.size() + 2) / 2);
    terms.push_back(1);
    for (std::size_t first = 0; first < point.size(); ++first) {
        terms.push_back(point[first]);
        for (std::size_t second = 0; second <= first; ++second) {
            terms.push_back(point[first] * point[second]);
        }
    }
    return terms;
}

struct Cover {
    std::vector<std::size_t> chosen;
    double widestGap; ///< The squared distance of the point farthest from them.
};

/// Each is the point farthest from those before it, so the sparse tails are all among them.
Cover spreadOut(const std::vector<Point>& points, std::size_t count) {
    std::vector<double> gaps(points.size(), infinity);
    std::vector<std::size_t> chosen;
    while (chosen.size() < count) {
        const auto next = static_cast<std::size_t>(std::ranges::max_element(gaps) - gaps.begin());
        chosen.push_back(next);
        for (std::size_t index = 0; index < points.size(); ++index) {
            gaps[index] = std::min(gaps[index], squaredDistance(points[index], points[next]));
        }
    }
    return {chosen, std::ranges::max(gaps)};
}

} // namespace

Whitening::Whitening(const std::vector<std::vector<double>>& points)
    : matrix_(points.front().size() * points.front().size()) {
    const Eigen::Index size = std::ssize(points.front());
    Eigen::MatrixXd offsets(size, std::ssize(points));
    for (Eigen::Index column = 0; const Point& point : points) {
        offsets.col(column++) = Eigen::VectorXd::Map(point.data(), size);
    }
    offsets.colwise() -= offsets.rowwise().mean().eval();
    Eigen::MatrixXd covariance = offsets.lazyProduct(offsets.transpose()) / offsets.cols();
    covariance.diagonal() *= 1 + 1e-9; // Positive definite, however few points differ.
    Eigen::MatrixXd::Map(matrix_.data(), size, size) =
        covariance.llt().matrixL().solve(Eigen::MatrixXd::Identity(size, size));
}

std::vector<double> Whitening::operator()(std::span<const double> point) const {
    const Eigen::Index size = std::ssize(point);
    Point result(point.size());
    Eigen::VectorXd::Map(result.data(), size) =
        Eigen::MatrixXd::Map(matrix_.data(), size, size)
            .lazyProduct(Eigen::VectorXd::Map(point.data(), size));
    return result;
}

std::size_t Surrogate::fewestPoints(std::size_t dimensions) {
    return 4 * (quadraticTerms(Point(dimensions)).size() + maxLaneCount);
}

Surrogate::Surrogate(std::span<const Known> known, VectorWidth width) : width_(width) {
    standardise(known);
    std::vector<Point> scores;
    scores.reserve(known.size());
    for (const Known& each : known) {
        scores.push_back(scoresOf(each.point));
    }
    const std::size_t termCount = quadraticTerms(means_).size();
    constexpr std::size_t centresPerTerm = 24;
    constexpr std::size_t mostCentres = 1000;
    std::size_t count = std::min({known.size() / 2, centresPerTerm * termCount, mostCentres});
    count -= count % maxLaneCount;
    const auto [chosen, widestGap] = spreadOut(scores, count);
    widestGap_ = widestGap;

    // The spline passes through each centre, and its radial weights sum any quadratic to 0.
    const auto size = static_cast<Eigen::Index>(count + termCount);
    Eigen::MatrixXd equations = Eigen::MatrixXd::Zero(size, size);
    Eigen::VectorXd values = Eigen::VectorXd::Zero(size);
    for (Eigen::Index column = 0; const std::size_t centre : chosen) {
        Eigen::Index row = 0;
        for (const std::size_t other : chosen) {
            const double square = squaredDistance(scores[centre], scores[other]);
            equations(row++, column) = square * square * std::sqrt(square);
        }
        for (const double term : quadraticTerms(scores[centre])) {
            equations(row, column) = equations(column, row) = term;
            ++row;
        }
        values[column++] = known[centre].value;
    }
    const Eigen::VectorXd weights = equations.partialPivLu().solve(values);
    const auto firstQuadratic = weights.begin() + std::ssize(chosen);
    radialWeights_.assign(weights.begin(), firstQuadratic);
    quadraticWeights_.assign(firstQuadratic, weights.end());
    for (std::size_t coordinate = 0; coordinate < means_.size(); ++coordinate) {
        for (const std::size_t centre : chosen) {
            centres_.push_back(scores[centre][coordinate]);
        }
    }
}

void Surrogate::standardise(std::span<const Known> known) {
    const auto average = [&](const auto& function) {
        return std::transform_reduce(known.begin(), known.end(), 0.0, std::plus(), function) /
               static_cast<double>(known.size());
    };
    for (std::size_t index = 0; index < known.front().point.size(); ++index) {
        const double mean = average([&](const Known& each) { return each.point[index]; });
        means_.push_back(mean);
        sds_.push_back(std::sqrt(
            average([&](const Known& each) { return std::pow(each.point[index] - mean, 2); })));
    }
}

std::vector<double> Surrogate::scoresOf(std::span<const double> point) const {
    std::vector<double> scores(point.size());
    for (std::size_t index = 0; index < scores.size(); ++index) {
        scores[index] = (point[index] - means_[index]) / sds_[index];
    }
    return scores;
}

Surrogate::Prediction Surrogate::radialPart(std::span<const double> scores) const {
    return runInLanes(width_, [&]<class Lanes>() {
        const std::size_t count = radialWeights_.size();
        Lanes sums{};
        Lanes nearest = sums + infinity;
        for (std::size_t first = 0; first < count; first += laneCount<Lanes>) {
            Lanes squares{};
            for (std::size_t coordinate = 0; coordinate < scores.size(); ++coordinate) {
                const Lanes offsets =
                    loadLanes<Lanes>(&centres_[coordinate * count + first]) - scores[coordinate];
                squares += offsets * offsets;
            }
            sums +=
                loadLanes<Lanes>(&radialWeights_[first]) * squares * squares * squareRoot(squares);
            nearest = squares < nearest ? squares : nearest;
        }
        return Prediction{sumOfLanes(sums), std::max(-largestLane(-nearest) - widestGap_, 0.0)};
    });
}

Surrogate::Prediction Surrogate::operator()(std::span<const double> point) const {
    const std::vector<double> scores = scoresOf(point);
    Prediction prediction = radialPart(scores);
    prediction.value += std::transform_reduce(quadraticWeights_.begin(), quadraticWeights_.end(),
                                              quadraticTerms(scores).begin(), 0.0);
    return prediction;
}

} // namespace cladewise
