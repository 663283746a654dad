#pragma once

#include "core/likelihood/clades/branching_system.h"
#include "core/likelihood/workers.h"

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
    /// What a value can be off by, relative to its size plus the background.
    static constexpr double relativeError = 1e-14;

    /// `ages` are ascending and above 0. `workers` must outlive this.
    GeneratingFunction(const BranchingSystem& system, std::vector<double> ages,
                       const Workers& workers);

    /// Values by age, then by state, then by point. The points are inside every singularity.
    std::vector<Complex> at(std::span<const Point<Complex>> points) const;

    /// For each point, less exact values at the last age: infinite past a singularity.
    std::vector<StateVector> atReal(std::span<const Point<double>> points) const;

    /// Values at this age are short of the factor exp(logScale).
    double logScale(std::size_t age) const;

    /// The size of the constant that was subtracted to get a value.
    double background(std::size_t age, std::size_t state) const;

    std::size_t stateCount() const { return system_.stateCount; }
    const Workers& workers() const { return workers_; }

private:
    template <std::size_t N, class Number>
    class Batch;

    /// The solution for x = y = 0, as the integrator held it.
    struct Baseline {
        StateVector origin;
        StateVector offset;
        int exponent;
    };

    BranchingSystem system_; ///< In time units of the last age, like `ages_`.
    BranchingSystem::Vector fixedPoint_;
    std::vector<double> ages_;
    std::vector<Baseline> baselines_;
    const Workers& workers_;
};

} // namespace cladewise
