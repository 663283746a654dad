#include "core/analysis/profile.h"

#include "core/analysis/likelihood_search.h"

#include <algorithm>
#include <cmath>

namespace cladewise {
namespace {

/// Follows the profile likelihood of one free rate in one direction, to where it has fallen by
/// `drop` from `top`.
class ProfileWalk {
public:
    ProfileWalk(const LikelihoodSearch& search, const Constraints& constraints,
                std::size_t parameter, double direction, double top, double drop)
        : search_(search), constraints_(constraints), parameter_(parameter),
          range_(search.ranges()[parameter]), direction_(direction), top_(top), drop_(drop) {}

    /// The furthest limit that can be reached from any of `peaks`.
    double limit(const std::vector<Peak>& peaks) const {
        Peak furthest = walk(peaks.front());
        for (const Peak& peak : peaks | std::views::drop(1)) {
            if (excess(peak) < 0) {
                const Peak end = walk(peak);
                furthest = direction_ * (place(end) - place(furthest)) > 0 ? end : furthest;
            }
        }
        // A walk keeps to one ridge, and another may be higher where it ends.
        constexpr std::size_t checkCount = 4;
        for (const std::vector<double>& start : search_.starts(constraints_, checkCount)) {
            if (isAtEdge(furthest)) {
                break;
            }
            const Peak other = refit(place(furthest), start, Precision::Rough);
            furthest = excess(other) < -2 * tolerance ? walk(other) : furthest;
        }
        return furthest.rates[parameter_];
    }

private:
    static constexpr double tolerance = 1e-3; ///< Of excess().
    static constexpr int maxSteps = 40;

    double place(const Peak& peak) const { return range_.coordinate(peak.rates[parameter_]); }

    bool isAtEdge(const Peak& peak) const {
        return peak.rates[parameter_] == (direction_ > 0 ? range_.bound : 0);
    }

    /// Negative inside the interval. The root makes it nearly linear in the rate's coordinate.
    double excess(const Peak& peak) const {
        return std::sqrt(std::max(top_ - peak.logLikelihood, 0.0)) - std::sqrt(drop_);
    }

    Peak refit(double coordinate, const std::vector<double>& start,
               Precision precision = Precision::Close) const {
        Constraints constraints = constraints_;
        constraints.fix(parameter_, range_.valueAt(coordinate));
        return search_.climb(constraints, start, precision);
    }

    Peak walk(Peak inside) const {
        constexpr double firstStep = 0.15;
        constexpr double longestStep = 1.5;
        for (double step = firstStep; !isAtEdge(inside); step = std::min(2 * step, longestStep)) {
            Peak next = refit(place(inside) + direction_ * step, inside.rates);
            if (excess(next) > 0) {
                return crossing(std::move(inside), std::move(next));
            }
            inside = std::move(next);
        }
        return inside;
    }

    /// By false position, kept off the ends so that the bracket always shrinks.
    Peak crossing(Peak inside, Peak outside) const {
        for (int step = 0; step < maxSteps && excess(inside) < -tolerance; ++step) {
            const double share = excess(inside) / (excess(inside) - excess(outside));
            const double between =
                std::lerp(place(inside), place(outside),
                          std::isinf(excess(outside)) ? 0.5 : std::clamp(share, 0.05, 0.95));
            Peak next = refit(between, inside.rates);
            (excess(next) > tolerance ? outside : inside) = std::move(next);
        }
        return inside;
    }

    const LikelihoodSearch& search_;
    const Constraints& constraints_;
    std::size_t parameter_;
    SearchRange range_;
    double direction_;
    double top_;
    double drop_;
};

} // namespace

ProfileInterval profileInterval(const LikelihoodSearch& search, const Constraints& constraints,
                                const std::vector<Peak>& peaks, std::size_t parameter,
                                double drop) {
    std::array<double, 2> limits{};
    search.workers().forEach(limits.size(), [&](std::size_t side) {
        limits[side] = ProfileWalk(search, constraints, parameter, side == 0 ? -1 : 1,
                                   peaks.front().logLikelihood, drop)
                           .limit(peaks);
    });
    return {limits[0], limits[1], limits[1] >= search.ranges()[parameter].bound};
}

std::vector<ProfileInterval> profileIntervals(const DataSet& data, const FitOptions& options,
                                              const Fit& fit, const std::stop_token& stop,
                                              const ProgressCallback& progress) {
    const LikelihoodSearch search(data, options, stop);
    const Constraints& constraints = options.constraints;
    const std::vector<std::size_t> free = constraints.freeParameters(fit.rates.size());
    ProgressCounter counter(progress, free.size());
    std::vector<ProfileInterval> intervals(fit.rates.size());
    search.workers().forEach(free.size(), [&](std::size_t index) {
        intervals[free[index]] =
            profileInterval(search, constraints, fit.peaks, free[index], intervalDrop);
        counter.advance();
    });
    for (std::size_t parameter = 0; parameter < intervals.size(); ++parameter) {
        const std::optional<double> value = constraints.fixedValue(parameter);
        intervals[parameter] =
            value ? ProfileInterval{*value, *value} : intervals[constraints.leader(parameter)];
    }
    return intervals;
}

} // namespace cladewise
