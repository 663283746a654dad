#pragma once

#include "core/base/lanes.h"

#include <cstddef>
#include <span>
#include <vector>

namespace cladewise {

/// A linear map under which some points are uncorrelated, with variances near 1.
class Whitening {
public:
    explicit Whitening(const std::vector<std::vector<double>>& points);

    std::vector<double> operator()(std::span<const double> point) const;

private:
    std::vector<double> matrix_;
};

/// Stands in for a costly smooth function near the points where it is known. It is a polyharmonic
/// spline: a quadratic, and a multiple of distance^5 from each of a few hundred of the points.
class Surrogate {
public:
    struct Known {
        std::span<const double> point;
        double value;
    };

    /// The fewest points that give a spline in so many dimensions.
    static std::size_t fewestPoints(std::size_t dimensions);

    /// Passes through at most half of `known`, so that the others can test it.
    explicit Surrogate(std::span<const Known> known, VectorWidth width = VectorWidth::Widest);

    struct Prediction {
        double value;
        /// The squared distance to the nearest centre, in standard deviations, less that of the
        /// farthest known point. So 0 among the known points.
        double remoteness;
    };

    Prediction operator()(std::span<const double> point) const;

private:
    void standardise(std::span<const Known> known);
    std::vector<double> scoresOf(std::span<const double> point) const;
    Prediction radialPart(std::span<const double> scores) const;

    VectorWidth width_;
    std::vector<double> means_;
    std::vector<double> sds_;
    std::vector<double> centres_; ///< Their scores: by coordinate, then by centre.
    std::vector<double> radialWeights_;
    std::vector<double> quadraticWeights_;
    double widestGap_; ///< Squared.
};

} // namespace cladewise
