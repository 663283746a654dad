#pragma once

#include "core/analysis/fit.h"

#include <array>

namespace cladewise {

struct RateRange {
    double lower = 0;
    double upper = 0;

    bool operator==(const RateRange&) const = default;
};

struct SurfaceOptions {
    std::array<std::size_t, 2> rates{0, 1}; ///< Across and up: neither fixed, nor tied together.
    std::array<std::optional<RateRange>, 2> ranges; ///< By default, a little beyond the contours.
    std::size_t points = 21;                        ///< Along each axis; at least 2.
    bool refitOthers = true; ///< If not, the other rates stay at their estimates: far quicker.

    bool operator==(const SurfaceOptions&) const = default;
};

/// How far below the maximum the contour of the joint 95% region of two rates lies.
inline constexpr double jointRegionDrop = 2.995732273553991;

/// ln L on an even grid of two rates.
struct LikelihoodSurface {
    std::array<std::vector<double>, 2> axes; ///< Across and up.
    /// By row (up), then column (across). Minus infinity where it is zero or cannot be computed.
    std::vector<std::vector<double>> logLikelihood;
};

/// Throws ParameterError if the two rates cannot vary separately.
void checkSurfaceRates(const std::array<std::size_t, 2>& rates, const Constraints& constraints);

/// `fit` must come from the same data and options. Throws Stopped, or as checkSurfaceRates() does.
LikelihoodSurface likelihoodSurface(const DataSet& data, const FitOptions& options, const Fit& fit,
                                    const SurfaceOptions& surface, const std::stop_token& stop = {},
                                    const ProgressCallback& progress = {});

} // namespace cladewise
