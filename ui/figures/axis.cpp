#include "ui/figures/axis.h"

#include "ui/figures/labels.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace cladewise {
namespace {

constexpr double roundingSlack = 1e-9;

QString tickLabel(double value, double step) {
    if (value == 0) {
        return Labels::fixed(0, 0);
    }
    const auto exponent = static_cast<int>(std::floor(std::log10(step) + roundingSlack));
    if (exponent < -4 || exponent > 4) {
        return QLocale().toString(value, 'g', 5);
    }
    return Labels::fixed(value, std::max(0, -exponent));
}

} // namespace

double roundStep(double size) {
    const double power = std::pow(10.0, std::floor(std::log10(size)));
    for (const double multiple : {1.0, 2.0, 5.0}) {
        if (multiple * power >= size * (1 - roundingSlack)) {
            return multiple * power;
        }
    }
    return 10 * power;
}

Axis roundAxis(double min, double max, int maxIntervals, const QString& title) {
    if (!std::isfinite(max - min)) {
        min = max = 0;
    }
    if (max - min <= std::abs(max) * roundingSlack) {
        max = min + (min == 0 ? 1 : std::abs(min) / 10);
    }
    Axis axis{.min = min, .max = max, .ticks = {}, .title = title};
    const double step = roundStep((max - min) / maxIntervals);
    const auto first = std::llround(std::ceil(min / step - roundingSlack));
    const auto last = std::llround(std::floor(max / step + roundingSlack));
    for (auto multiple = first; multiple <= last; ++multiple) {
        const double value = static_cast<double>(multiple) * step;
        axis.ticks.push_back({std::clamp(value, min, max), tickLabel(value, step)});
    }
    return axis;
}

} // namespace cladewise
