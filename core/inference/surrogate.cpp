#include "core/inference/surrogate.h"

#include <Eigen/Cholesky>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cladewise {

Surrogate::Surrogate(std::span<const WeightedPoint> sample, std::span<const double> values) {
    constexpr std::size_t mostTerms = 250;
    constexpr std::size_t pointsPerTerm = 5;
    standardise(sample);
    chooseTerms(std::min(mostTerms, sample.size() / pointsPerTerm));

    const Eigen::Index size = std::ssize(terms_);
    constexpr double ridge = 1e-6; // Keeps the equations solvable.
    Eigen::MatrixXd normal = ridge * Eigen::MatrixXd::Identity(size, size);
    coefficients_.resize(terms_.size());
    Eigen::Map<Eigen::VectorXd> solution(coefficients_.data(), size);
    for (std::size_t index = 0; index < sample.size(); ++index) {
        const std::vector<double> terms = termsAt(scoresOf(sample[index].point));
        const Eigen::Map<const Eigen::VectorXd> row(terms.data(), size);
        normal.selfadjointView<Eigen::Lower>().rankUpdate(row, sample[index].weight);
        solution += sample[index].weight * values[index] * row;
    }
    normal.llt().solveInPlace(solution);
}

void Surrogate::standardise(std::span<const WeightedPoint> sample) {
    const auto average = [&](const auto& function) {
        double sum = 0;
        double total = 0;
        for (const auto& [point, weight] : sample) {
            sum += weight * function(point);
            total += weight;
        }
        return sum / total;
    };
    for (std::size_t index = 0; index < sample.front().point.size(); ++index) {
        const double mean = average([&](auto point) { return point[index]; });
        means_.push_back(mean);
        sds_.push_back(
            std::sqrt(average([&](auto point) { return std::pow(point[index] - mean, 2); })));
    }
}

void Surrogate::chooseTerms(std::size_t most) {
    constexpr int highestDegree = 4;
    terms_ = {{0, 0}};
    std::size_t first = 0; // Of the last degree.
    for (int degree = 1; degree <= highestDegree; ++degree) {
        const std::size_t end = terms_.size();
        for (std::size_t earlier = first; earlier < end; ++earlier) {
            for (std::size_t next = terms_[earlier].coordinate; next < means_.size(); ++next) {
                terms_.push_back({earlier, next});
            }
        }
        if (terms_.size() > most) {
            terms_.resize(end);
            return;
        }
        first = end;
    }
}

std::vector<double> Surrogate::scoresOf(std::span<const double> point) const {
    std::vector<double> scores(point.size());
    for (std::size_t index = 0; index < scores.size(); ++index) {
        scores[index] = (point[index] - means_[index]) / sds_[index];
    }
    return scores;
}

std::vector<double> Surrogate::termsAt(std::span<const double> scores) const {
    std::vector<double> values(terms_.size(), 1);
    for (std::size_t index = 1; index < terms_.size(); ++index) {
        values[index] = values[terms_[index].earlier] * scores[terms_[index].coordinate];
    }
    return values;
}

std::optional<double> Surrogate::operator()(std::span<const double> point) const {
    constexpr double reach = 5; // In standard deviations.
    const std::vector<double> scores = scoresOf(point);
    if (!std::ranges::all_of(scores, [](double score) { return std::abs(score) < reach; })) {
        return std::nullopt;
    }
    return std::transform_reduce(coefficients_.begin(), coefficients_.end(),
                                 termsAt(scores).begin(), 0.0);
}

} // namespace cladewise
