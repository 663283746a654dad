#include "core/inference/optimiser.h"

#include <boost/random/uniform_01.hpp>
#include <boost/random/uniform_int_distribution.hpp>
#include <nlopt.h>

#include <algorithm>
#include <cmath>
#include <exception>
#include <limits>
#include <memory>
#include <utility>

namespace cladewise {
namespace {

/// A difference in height that rounding in the density could explain.
constexpr double noise = 1e-6;

constexpr double longestStep = 2; ///< Of any coordinate.

/// One search, which remembers the highest point that it has seen.
class Climb {
public:
    Climb(const Objective& objective, const std::vector<double>& start, Precision precision)
        : objective_(objective), precision_(precision),
          best_{start, objective.logDensity(start, -std::numeric_limits<double>::infinity())} {}

    const Summit& best() const { return best_; }

    /// Quasi-Newton steps, on slopes from finite differences.
    void followSlope() {
        const double leastGain = precision_ == Precision::Rough ? 1e-3 : noise;
        constexpr double longestFirstStep = 0.9 * longestStep;
        const Optimiser optimiser = makeOptimiser(NLOPT_LD_SLSQP);
        // The first step is as long as the slope is steep.
        std::vector<double> slope(objective_.ranges.size());
        measureSlope(coordinates(), best_.height, slope);
        const auto [down, up] = std::ranges::minmax(slope);
        heightUnit_ = std::max({1.0, -down, up}) / longestFirstStep;
        nlopt_set_ftol_abs(optimiser.get(), leastGain / heightUnit_);
        run(optimiser);
    }

    /// Quadratic models of a shrinking region: noise harms them less than slopes.
    void fitQuadratics() {
        constexpr double firstRadius = 0.02;
        constexpr double lastRadius = 1e-5;
        const Optimiser optimiser = makeOptimiser(NLOPT_LN_BOBYQA);
        heightUnit_ = 1;
        nlopt_set_initial_step1(optimiser.get(), firstRadius);
        nlopt_set_xtol_abs1(optimiser.get(), lastRadius);
        run(optimiser);
    }

    void settleOnBounds() {
        const double enough = best_.height - noise;
        for (std::size_t index = 0; index < best_.point.size(); ++index) {
            const double bound = objective_.ranges[index].bound;
            std::vector<double> point = best_.point;
            point[index] = point[index] > bound / 2 ? bound : 0;
            if (const double height = objective_.logDensity(point, enough); height >= enough) {
                best_ = {point, height};
            }
        }
    }

private:
    using Optimiser = std::unique_ptr<nlopt_opt_s, decltype(&nlopt_destroy)>;

    Optimiser makeOptimiser(nlopt_algorithm algorithm) {
        constexpr int maxStepsPerParameter = 400;
        const auto size = static_cast<unsigned>(objective_.ranges.size());
        Optimiser optimiser(nlopt_create(algorithm, size), &nlopt_destroy);
        std::vector<double> bounds;
        bounds.reserve(size);
        for (const SearchRange& range : objective_.ranges) {
            bounds.push_back(range.coordinate(range.bound));
        }
        nlopt_set_lower_bounds1(optimiser.get(), 0);
        nlopt_set_upper_bounds(optimiser.get(), bounds.data());
        nlopt_set_max_objective(optimiser.get(), &Climb::callback, this);
        nlopt_set_maxeval(optimiser.get(), maxStepsPerParameter * static_cast<int>(size));
        return optimiser;
    }

    /// NLopt's status is ignored: however it ends, the best point seen stands.
    void run(const Optimiser& optimiser) {
        std::vector<double> place = coordinates();
        double height = 0;
        running_ = optimiser.get();
        startHeight_ = best_.height;
        nlopt_optimize(running_, place.data(), &height);
        if (error_) {
            std::rethrow_exception(error_);
        }
    }

    /// An exception may not pass through NLopt, which is C.
    static double callback(unsigned size, const double* place, double* slope, void* data) {
        Climb& self = *static_cast<Climb*>(data);
        try {
            return self.evaluate({place, place + size}, {slope, slope != nullptr ? size : 0});
        } catch (...) {
            self.error_ = std::current_exception();
            nlopt_force_stop(self.running_);
            return 0;
        }
    }

    double evaluate(const std::vector<double>& place, std::span<double> slope) {
        const double retracted = best_.height - 1; // NLopt shortens a step that ends this low.
        const double height = isLeap(place) ? retracted : heightAt(place);
        std::ranges::fill(slope, 0);
        if (!slope.empty() && height > retracted) {
            measureSlope(place, height, slope);
            std::ranges::for_each(slope, [this](double& rise) { rise /= heightUnit_; });
        }
        return (height - startHeight_) / heightUnit_;
    }

    /// Far points are seldom higher, and can take many times as long to evaluate.
    bool isLeap(const std::vector<double>& place) const {
        return !std::ranges::equal(place, coordinates(), [](double there, double here) {
            return std::abs(there - here) <= longestStep;
        });
    }

    /// A step to one side costs half as much, but its bias misleads along a narrow ridge.
    void measureSlope(std::vector<double> place, double height, std::span<double> slope) {
        constexpr double step = 3e-5;
        for (std::size_t index = 0; index < slope.size(); ++index) {
            const SearchRange& range = objective_.ranges[index];
            const double here = place[index];
            const bool up = here + step < range.coordinate(range.bound);
            const bool down = !up || (precision_ != Precision::Rough && here > step);
            const auto heightAside = [&](double offset) {
                place[index] = here + offset;
                return heightAt(place);
            };
            const double above = up ? heightAside(step) : height;
            const double below = down ? heightAside(-step) : height;
            slope[index] = (above - below) / (up && down ? 2 * step : step);
            place[index] = here;
        }
    }

    /// Finite everywhere, since NLopt does arithmetic on it.
    double heightAt(const std::vector<double>& place) {
        constexpr double deepest = 1000;
        const double floor = best_.height - deepest;
        std::vector<double> point(place.size());
        for (std::size_t index = 0; index < place.size(); ++index) {
            point[index] = objective_.ranges[index].valueAt(place[index]);
        }
        const double height = objective_.logDensity(point, best_.height);
        if (height > best_.height) {
            best_ = {std::move(point), height};
        }
        return height > floor ? height : floor;
    }

    std::vector<double> coordinates() const {
        std::vector<double> place(best_.point.size());
        std::ranges::transform(objective_.ranges, best_.point, place.begin(),
                               &SearchRange::coordinate);
        return place;
    }

    const Objective& objective_;
    Precision precision_;
    Summit best_;
    double startHeight_ = 0;
    double heightUnit_ = 1;
    nlopt_opt running_ = nullptr;
    std::exception_ptr error_;
};

} // namespace

double SearchRange::coordinate(double value) const {
    return std::asinh(std::min(value, bound) / unit);
}

double SearchRange::valueAt(double coordinate) const {
    // A step onto 0 can miss it by rounding, and a density may be far harder to compute there.
    constexpr double rounding = 1e-8;
    return coordinate < rounding ? 0 : std::min(unit * std::sinh(coordinate), bound);
}

Summit climb(const Objective& objective, const std::vector<double>& start, Precision precision) {
    Climb search(objective, start, precision);
    if (start.empty() || !std::isfinite(search.best().height)) {
        return search.best();
    }
    if (precision != Precision::Full) {
        search.followSlope();
        return search.best();
    }
    // Either method can stall on a ridge, so each takes over from the other until neither gains.
    constexpr int maxRounds = 10;
    constexpr double leastGain = 1e-4;
    for (int round = 0; round < maxRounds; ++round) {
        const double before = search.best().height;
        search.followSlope();
        search.fitQuadratics();
        if (search.best().height - before < leastGain) {
            break;
        }
    }
    search.settleOnBounds();
    return search.best();
}

std::vector<std::vector<double>> spreadStarts(const std::vector<SearchRange>& ranges,
                                              std::size_t count, RandomEngine& random) {
    std::vector<std::vector<double>> starts(count);
    for (const SearchRange& range : ranges) {
        for (std::size_t index = 0; index < count; ++index) {
            const double share =
                (static_cast<double>(index) + boost::random::uniform_01<double>()(random)) /
                static_cast<double>(count);
            starts[index].push_back(range.lowStart *
                                    std::pow(range.highStart / range.lowStart, share));
            // std::shuffle differs between platforms.
            const auto other =
                boost::random::uniform_int_distribution<std::size_t>(0, index)(random);
            std::swap(starts[index].back(), starts[other].back());
        }
    }
    return starts;
}

} // namespace cladewise
