#pragma once

#include <chrono>
#include <optional>

namespace cladewise {

/// Estimates the time left from how fast recent work went, so that a pause soon stops counting.
class ProgressMeter {
public:
    /// Counts `work` as done since the last call, and returns the seconds that it took.
    double lap(double work);

    std::optional<double> secondsFor(double work) const;

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point lastLap_ = Clock::now();
    std::optional<double> secondsPerWork_;
};

} // namespace cladewise
