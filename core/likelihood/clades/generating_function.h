#pragma once

#include "core/base/workers.h"
#include "core/likelihood/clades/branching_system.h"

#include <array>
#include <complex>
#include <cstddef>
#include <span>
#include <vector>

namespace cladewise {

using Complex = std::complex<double>;

/// A point (x, y), held as (1 - x, 1 - y): for a clade of a million, x is within 1e-6 of 1.
template <class Number>
using Point = std::array<Number, observedStateCount>;

/// G_i(x, y; t) = F_i - E_i. Its coefficient of x^j y^k is the probability that a lineage in
/// state i at age t leaves j sampled species in state 0 and k in state 1.
class GeneratingFunction {
public:
    /// Values at complex points are off by about `relativeError` of their size plus the
    /// background. `age` is above 0, and `workers` must outlive this.
    GeneratingFunction(const BranchingSystem& system, double age, double relativeError,
                       const Workers& workers);

    /// Values by state, then by point. The points are inside every singularity.
    std::vector<Complex> at(std::span<const Point<Complex>> points) const;

    /// For each point, less exact values: infinite past a singularity.
    std::vector<StateVector> atReal(std::span<const Point<double>> points) const;

    /// Values are short of the factor exp(logScale).
    double logScale() const;

    /// The size of the constant that was subtracted to get a value.
    double background(std::size_t state) const;

    std::size_t stateCount() const { return system_.stateCount; }
    double relativeError() const { return relativeError_; }

private:
    template <std::size_t N, class Number>
    class Batch;

    /// The solution for x = y = 0, as the integrator held it.
    struct Baseline {
        StateVector origin;
        StateVector offset;
        int exponent;
    };

    BranchingSystem system_; ///< With the age as the unit of time.
    BranchingSystem::Vector fixedPoint_;
    double relativeError_;
    Baseline baseline_{};
    const Workers& workers_;
};

} // namespace cladewise
