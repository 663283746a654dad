#pragma once

#include <chrono>
#include <cstddef>
#include <optional>

namespace cladewise {

/// Estimates the time left from how fast recent work went, so that a pause soon stops counting.
class ProgressMeter {
public:
    /// Counts `work` as done since the last call.
    void lap(double work);

    /// How many units, each of `work`, make a turn short enough to look live. At least one.
    std::size_t unitsInTurn(double work) const;

    std::optional<double> secondsFor(double work) const;

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point lastLap_ = Clock::now();
    std::optional<double> secondsPerWork_;
    double turnWork_ = 0;
};

} // namespace cladewise
