#include "core/analysis/progress_meter.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace cladewise {

double ProgressMeter::lap(double work) {
    const Clock::time_point now = Clock::now();
    const double seconds =
        std::chrono::duration<double>(now - std::exchange(lastLap_, now)).count();
    const double pace = seconds / work;
    const double usual = secondsPerWork_.value_or(pace);
    constexpr double weight = 0.1;
    constexpr double slowestLap = 3; // Times the usual. A slower one was probably paused.
    secondsPerWork_ = std::lerp(usual, std::min(pace, slowestLap * usual), weight);
    return seconds;
}

std::optional<double> ProgressMeter::secondsFor(double work) const {
    return secondsPerWork_ ? std::optional(*secondsPerWork_ * work) : std::nullopt;
}

} // namespace cladewise
