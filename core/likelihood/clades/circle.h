#pragma once

#include "core/likelihood/clades/generating_function.h"

#include <cmath>
#include <cstdint>
#include <numbers>
#include <span>
#include <vector>

// Points on the circles of a contour.
namespace cladewise {

inline constexpr double fullTurn = 2 * std::numbers::pi;

/// The angle of `steps` steps round a circle of `period` points, within half a turn of 0.
inline double angleOf(std::int64_t steps, std::int64_t period) {
    const auto turn = static_cast<double>(period);
    return fullTurn * std::remainder(static_cast<double>(steps), turn) / turn;
}

/// 1 - e^(logRadius + i angle), with all its digits near 0.
inline Complex complementOf(double logRadius, double angle) {
    const double radius = std::exp(logRadius);
    const double halfSine = std::sin(angle / 2);
    return {2 * radius * halfSine * halfSine - std::expm1(logRadius), -radius * std::sin(angle)};
}

/// The points (x t, y t), for a point `centre` and each turn t. All are held as complements.
inline std::vector<Point<Complex>> turned(const Point<Complex>& centre,
                                          std::span<const Complex> turns) {
    std::vector<Point<Complex>> points;
    points.reserve(turns.size());
    for (const Complex& turn : turns) {
        points.push_back(
            {centre[0] + (1.0 - centre[0]) * turn, centre[1] + (1.0 - centre[1]) * turn});
    }
    return points;
}

} // namespace cladewise
