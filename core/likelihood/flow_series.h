#pragma once

#include "core/likelihood/small_matrix.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

namespace cladewise {

/// One Taylor step of eq. 1, shared by every branch that spans it.
///
/// With S = 1 - E, which keeps its digits where extinction is all but certain,
///     dS/dt = growth S - lambda S^2,    dU/dt = (growth - 2 diag(lambda S)) U,    U(0) = I.
/// The flow U carries any lineage's D from the start of the step.
template <std::size_t K>
class FlowSeries {
public:
    using Vector = std::array<double, K>;
    using Matrix = SmallMatrix<double, K>;
    static constexpr std::size_t order = 14;

    FlowSeries(const Matrix& growth, const Vector& lambda, const Vector& survival) {
        survival_[0] = survival;
        flow_[0] = {};
        for (std::size_t i = 0; i < K; ++i) {
            flow_[0][i][i] = 1;
        }
#pragma GCC unroll 16
        for (std::size_t n = 0; n < order; ++n) {
            addTerm(n, growth, lambda);
        }
    }

    /// The longest step over which the last terms stay below `tolerance`.
    double stepFor(double tolerance) const {
        return std::min(std::pow(tolerance / termSize(order), 1.0 / order),
                        std::pow(10 * tolerance / termSize(order - 1), 1.0 / (order - 1)));
    }

    /// `time` is a double or a vector of them.
    template <class Time>
    SmallMatrix<Time, K> flowAt(const Time& time) const {
        SmallMatrix<Time, K> flow;
        for (std::size_t i = 0; i < K; ++i) {
            for (std::size_t j = 0; j < K; ++j) {
                flow[i][j] = flow_[order][i][j] * time + flow_[order - 1][i][j];
                for (std::size_t n = order - 1; n-- > 0;) {
                    flow[i][j] = flow[i][j] * time + flow_[n][i][j];
                }
            }
        }
        return flow;
    }

    Vector survivalAt(double time) const {
        Vector survival = survival_[order];
        for (std::size_t n = order; n-- > 0;) {
            for (std::size_t i = 0; i < K; ++i) {
                survival[i] = survival[i] * time + survival_[n][i];
            }
        }
        return survival;
    }

private:
    void addTerm(std::size_t n, const Matrix& growth, const Vector& lambda) {
        const double integral = 1.0 / static_cast<double>(n + 1);
        const Vector linear = times(growth, survival_[n]);
        for (std::size_t i = 0; i < K; ++i) {
            double square = 0;
            Vector product{};
            for (std::size_t m = 0; m <= n; ++m) {
                square += survival_[m][i] * survival_[n - m][i];
                for (std::size_t j = 0; j < K; ++j) {
                    product[j] += survival_[n - m][i] * flow_[m][i][j];
                }
            }
            survival_[n + 1][i] = (linear[i] - lambda[i] * square) * integral;
            for (std::size_t j = 0; j < K; ++j) {
                double slope = -2 * lambda[i] * product[j];
                for (std::size_t k = 0; k < K; ++k) {
                    slope += growth[i][k] * flow_[n][k][j];
                }
                flow_[n + 1][i][j] = slope * integral;
            }
        }
    }

    /// Relative to the first term.
    double termSize(std::size_t n) const {
        double size = 0;
        double survivalSize = 0;
        for (std::size_t i = 0; i < K; ++i) {
            size += std::abs(survival_[n][i]);
            survivalSize += survival_[0][i];
        }
        size /= survivalSize;
        for (const Vector& row : flow_[n]) {
            for (const double entry : row) {
                size = std::max(size, std::abs(entry));
            }
        }
        return size;
    }

    std::array<Vector, order + 1> survival_;
    std::array<Matrix, order + 1> flow_;
};

} // namespace cladewise
