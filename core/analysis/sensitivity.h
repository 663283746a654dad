#pragma once

#include "core/analysis/mcmc.h"
#include "core/analysis/study.h"
#include "core/base/progress_counter.h"

namespace cladewise {

/// What a sweep varies, and what its values mean.
enum class SweptSetting : std::uint8_t {
    Threshold,
    Sampling,  ///< The higher of the two fractions. The other keeps its ratio to it.
    Sampling0, ///< That of one state alone.
    Sampling1,
    PriorMean, ///< That of the first free rate. The other priors are scaled with it.
    Root       ///< From 0: FitzJohn's, flat, equilibrium, state 0, state 1.
};
inline constexpr std::size_t sweptSettingCount = 6;
inline constexpr std::size_t rootChoiceCount = 5;

constexpr bool isInRange(SweptSetting setting, double value) {
    switch (setting) {
    case SweptSetting::Threshold:
        return true;
    case SweptSetting::PriorMean:
        return value > 0;
    case SweptSetting::Root:
        return value >= 0 && value < rootChoiceCount;
    default:
        return value > 0 && value <= 1;
    }
}

/// The conclusion of one run.
struct SweepPoint {
    double value = 0;
    bool isCurrent = false; ///< Whether this is the user's own setting.
    QString obstacle{};     ///< Why there is no result, if there is none.
    bool hasConverged = false;
    double probabilityR1AboveR0 = 0;
    double probabilityR0AboveR1 = 0;
    double median = 0;   ///< Of r1 - r0.
    Interval interval{}; ///< Its central 95%.
};

struct Sensitivity {
    SweptSetting setting = SweptSetting::PriorMean;
    std::vector<SweepPoint> points;
};

/// Null if there is none.
const Sensitivity* findSweep(std::span<const Sensitivity> sweeps, SweptSetting setting);

/// A run for each of `values`; if there are none, for a usual range with the current value in it.
/// Throws Stopped, or AnalysisError if the setting does not apply or a value is out of range.
Sensitivity sweepSetting(const Study& study, const McmcOptions& options, SweptSetting setting,
                         std::vector<double> values = {}, const std::stop_token& stop = {},
                         const ProgressCallback& progress = {});

} // namespace cladewise
