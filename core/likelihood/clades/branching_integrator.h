#pragma once

#include "core/likelihood/clades/branching_system.h"
#include "core/likelihood/clades/complex_lanes.h"

#include <array>
#include <cmath>
#include <cstddef>
#include <limits>

namespace cladewise {

/// Taylor steps of a branching system of N variables, for one point in each lane of `Number`.
///
/// A variable is held as origin + offset 2^exponent. The origin moves from 0 to the fixed point
/// when the variable nears it, since on an old stem the clade's probability is in what remains.
template <std::size_t N, class Number>
class BranchingIntegrator {
public:
    using Values = std::array<Number, N>;

    /// `system` and `fixedPoint` must outlive the integrator.
    BranchingIntegrator(const BranchingSystem& system, const BranchingSystem::Vector& fixedPoint,
                        const Values& initial)
        : system_(system), fixedPoint_(fixedPoint) {
        terms_[0] = initial;
        for (std::size_t i = 0; i < N; ++i) {
            source_[i] = system.source[i];
            lambda_[i] = system.lambda[i];
            for (std::size_t j = 0; j < N; ++j) {
                linear_[i][j] = system.linear[i][j];
            }
        }
    }

    /// Expands the solution about the present time. Returns the longest step for `tolerance`.
    double expand(double tolerance) {
        keepPrecision();
#pragma GCC unroll 16
        for (std::size_t n = 0; n < order; ++n) {
            addTerm(n);
        }
        auto error = relativeError(0, stateCount());
        if (stateCount() < N) {
            error += relativeError(stateCount(), N);
        }
        static_assert(order == 16);
        return std::sqrt(std::sqrt(std::sqrt(std::sqrt(tolerance / largestLane(error)))));
    }

    Values offsetsAfter(double step) const {
        Values values = terms_[order];
#pragma GCC unroll 16
        for (std::size_t n = 1; n <= order; ++n) {
            for (std::size_t i = 0; i < N; ++i) {
                values[i] = step * values[i] + terms_[order - n][i];
            }
        }
        return values;
    }

    void advance(double step) { terms_[0] = offsetsAfter(step); }

    Values& offsets() { return terms_[0]; }
    double origin(std::size_t variable) const { return origin_[variable]; }
    int exponent() const { return exponent_; }

private:
    static constexpr std::size_t order = 16;
    using Lanes = decltype(magnitude(Number{}));

    std::size_t stateCount() const { return N == 2 ? N : system_.stateCount; }

    /// The newest term is used last, so that the rest need not wait for it.
    void addTerm(std::size_t n) {
        const double integral = 1.0 / static_cast<double>(n + 1);
        for (std::size_t i = 0; i < N; ++i) {
            Number halfSquare{};
            if (n % 2 == 0) {
                halfSquare = (0.5 * terms_[n / 2][i]) * terms_[n / 2][i];
            }
#pragma GCC unroll 8
            for (std::size_t m = n / 2 + 1; m <= n; ++m) {
                addProduct(halfSquare, terms_[m][i], terms_[n - m][i]);
            }
            if (i >= stateCount()) {
                for (std::size_t m = 0; m <= n; ++m) {
                    addProduct(halfSquare, terms_[m][i], terms_[n - m][i - stateCount()]);
                }
            }
            Number slope = linear_[i][0] * terms_[n][0];
            for (std::size_t j = 1; j < N; ++j) {
                slope += linear_[i][j] * terms_[n][j];
            }
            slope += (-2 * lambda_[i]) * halfSquare;
            terms_[n + 1][i] = n == 0 ? slope + source_[i] : integral * slope;
        }
    }

    Lanes size(std::size_t term, std::size_t begin, std::size_t end) const {
        Lanes sum{};
        for (std::size_t i = begin; i < end; ++i) {
            sum += magnitude(terms_[term][i]);
        }
        return sum;
    }

    Lanes relativeError(std::size_t begin, std::size_t end) const {
        // Variables that start from 0 take their scale from what feeds them.
        double least = std::numeric_limits<double>::min();
        for (std::size_t i = begin; i < end; ++i) {
            least += 0.01 * std::abs(source_[i]) / (1 + system_.fastest);
        }
        return size(order, begin, end) / (size(0, begin, end) + least);
    }

    void keepPrecision() {
        for (std::size_t i = 0; i < N && exponent_ == 0; ++i) {
            if (origin_[i] != fixedPoint_[i] &&
                largestLane(magnitude(terms_[0][i] + -fixedPoint_[i])) <
                    0.25 * std::abs(fixedPoint_[i])) {
                moveOrigin(i);
            }
        }
        constexpr int rescaling = 256;
        constexpr double factor = 0x1p256;
        const double largest = largestLane(size(0, 0, N));
        if (largest > 0 && largest < 1 / factor) {
            exponent_ -= rescaling;
            for (std::size_t i = 0; i < N; ++i) {
                terms_[0][i] = factor * terms_[0][i];
                source_[i] *= factor;
                lambda_[i] /= factor;
            }
        }
    }

    void moveOrigin(std::size_t moved) {
        terms_[0][moved] = terms_[0][moved] + -fixedPoint_[moved];
        origin_[moved] = fixedPoint_[moved];
        for (std::size_t i = 0; i < N; ++i) {
            // A moved variable's slope is taken from the fixed point, where it is exactly 0.
            const bool isMoved = origin_[i] != 0;
            const auto from = [&](std::size_t j) {
                return origin_[j] - (isMoved ? fixedPoint_[j] : 0);
            };
            source_[i] = isMoved ? 0 : system_.source[i];
            for (std::size_t j = 0; j < N; ++j) {
                source_[i] += system_.linear[i][j] * from(j);
            }
            linear_[i][i] = system_.linear[i][i] - 2 * lambda_[i] * origin_[i];
            if (i >= stateCount()) {
                const std::size_t partner = i - stateCount();
                source_[i] -= 2 * lambda_[i] * origin_[i] * from(partner);
                linear_[i][i] -= 2 * lambda_[i] * origin_[partner];
                linear_[i][partner] = system_.linear[i][partner] - 2 * lambda_[i] * origin_[i];
            }
        }
    }

    const BranchingSystem& system_;
    const BranchingSystem::Vector& fixedPoint_;
    std::array<double, N> origin_{};
    int exponent_ = 0;

    // The system, rewritten for the offsets.
    std::array<double, N> source_;
    std::array<double, N> lambda_;
    SmallMatrix<double, N> linear_;
    std::array<Values, order + 1> terms_;
};

} // namespace cladewise
