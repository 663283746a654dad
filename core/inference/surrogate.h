#pragma once

#include "core/inference/t_mixture.h"

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace cladewise {

/// A polynomial that stands in for a costly function near the points it was fitted to.
class Surrogate {
public:
    /// By weighted least squares, with one of `values` for each point of `sample`. The degree is
    /// 4, or less where there are too many dimensions or too few points.
    Surrogate(std::span<const WeightedPoint> sample, std::span<const double> values);

    /// Nothing far from the sample.
    std::optional<double> operator()(std::span<const double> point) const;

private:
    /// An earlier term times one coordinate.
    struct Term {
        std::size_t earlier;
        std::size_t coordinate;
    };

    void standardise(std::span<const WeightedPoint> sample);
    void chooseTerms(std::size_t most);
    std::vector<double> scoresOf(std::span<const double> point) const;
    std::vector<double> termsAt(std::span<const double> scores) const;

    std::vector<double> means_;
    std::vector<double> sds_;
    std::vector<Term> terms_; ///< The first stands for the constant.
    std::vector<double> coefficients_;
};

} // namespace cladewise
