#pragma once

#include <array>
#include <cstddef>

// Eigen's types cannot hold vector lanes, so the kernels have these few operations of their own.
namespace cladewise {

template <class Number, std::size_t N>
using SmallMatrix = std::array<std::array<Number, N>, N>;

template <class Factor, class Number, std::size_t N>
std::array<Number, N> times(const SmallMatrix<Factor, N>& matrix,
                            const std::array<Number, N>& vector) {
    std::array<Number, N> product;
    for (std::size_t i = 0; i < N; ++i) {
        product[i] = matrix[i][0] * vector[0];
        for (std::size_t j = 1; j < N; ++j) {
            product[i] += matrix[i][j] * vector[j];
        }
    }
    return product;
}

/// Gauss-Jordan without pivoting, for M-matrices and for flows near the identity.
template <class Number, std::size_t N>
SmallMatrix<Number, N> inverse(SmallMatrix<Number, N> matrix) {
    for (std::size_t pivot = 0; pivot < N; ++pivot) {
        const Number reciprocal = 1.0 / matrix[pivot][pivot];
        std::array<Number, N> row = matrix[pivot];
        for (Number& entry : row) {
            entry *= reciprocal;
        }
        row[pivot] = reciprocal;
        for (std::size_t i = 0; i < N; ++i) {
            const Number factor = matrix[i][pivot];
            for (std::size_t j = 0; j < N; ++j) {
                matrix[i][j] -= factor * row[j];
            }
            matrix[i][pivot] = -factor * reciprocal;
        }
        matrix[pivot] = row;
    }
    return matrix;
}

} // namespace cladewise
