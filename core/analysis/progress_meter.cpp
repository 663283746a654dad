#include "core/analysis/progress_meter.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace cladewise {

void ProgressMeter::lap(double work) {
    const Clock::time_point now = Clock::now();
    const double seconds =
        std::chrono::duration<double>(now - std::exchange(lastLap_, now)).count();
    if (work == 0) {
        return;
    }
    const double pace = seconds / work;
    const double usual = secondsPerWork_.value_or(pace);
    constexpr double weight = 0.1;
    constexpr double slowestLap = 3; // Times the usual. A slower one was probably paused.
    secondsPerWork_ = std::lerp(usual, std::min(pace, slowestLap * usual), weight);

    constexpr double turnSeconds = 0.05;
    constexpr double fastestGrowth = 4;
    turnWork_ = std::min(fastestGrowth * std::max(turnWork_, work), turnSeconds / pace);
}

std::size_t ProgressMeter::unitsInTurn(double work) const {
    return static_cast<std::size_t>(turnWork_ / work) + 1;
}

std::optional<double> ProgressMeter::secondsFor(double work) const {
    return secondsPerWork_ ? std::optional(*secondsPerWork_ * work) : std::nullopt;
}

} // namespace cladewise
