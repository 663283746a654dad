#pragma once

#include "core/inference/random.h"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace cladewise {

/// Where to look for one parameter, which may be anything from 0 to `bound`.
struct SearchRange {
    double lowStart;
    double highStart;
    double bound;
    double unit; ///< Steps are additive below it and multiplicative above, so 0 can be reached.

    double coordinate(double value) const;
    double valueAt(double coordinate) const;
};

/// A log density to maximise.
struct Objective {
    /// Where it is below `floor`, any value below `floor` will do.
    std::function<double(std::span<const double> point, double floor)> logDensity;
    std::vector<SearchRange> ranges;
};

struct Summit {
    std::vector<double> point;
    double height;
};

enum class Precision : std::uint8_t {
    Rough, ///< Enough to tell peaks apart.
    Close, ///< The height to about 1e-4.
    Full   ///< Also puts at exactly 0, or at its bound, a parameter that is as good there.
};

/// The local maximum uphill from `start`. It tolerates noise of about 1e-7 in the density, and
/// places where the density is 0; from a start in one, it goes nowhere.
Summit climb(const Objective& objective, const std::vector<double>& start, Precision precision);

/// A Latin hypercube on the logarithms of the ranges.
std::vector<std::vector<double>> spreadStarts(const std::vector<SearchRange>& ranges,
                                              std::size_t count, RandomEngine& random);

} // namespace cladewise
