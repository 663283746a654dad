#include "core/likelihood/clades/saddle.h"

#include "core/base/log_space.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cladewise {
namespace {

Point<double> pointAt(double tilt, double logRadius) {
    // Nearer 0, a complement would round to 1. G rises with x and y, so its bounds still hold.
    constexpr double lowest = -30;
    return {-std::expm1(std::max(logRadius + tilt, lowest)),
            -std::expm1(std::max(logRadius, lowest))};
}

/// Closes in on a singularity from inside. For one state z / G is linear in z, and 0 at the
/// singularity; for several it nearly is. So take secants, and bisect where they overshoot.
class SingularitySearch {
public:
    SingularitySearch(double start, double resolution)
        : resolution_(resolution), start_(start), next_(start - resolution) {}

    bool isDone() const { return done_; }
    double next() const { return next_; }
    double inside() const { return inside_; }

    /// Takes G at `next()`.
    void update(double value) {
        constexpr int maxUpdates = 200;
        double estimate = infinity;
        if (std::isinf(value)) {
            outside_ = next_;
        } else {
            // z / G has fallen to this share of its last value.
            const double share = std::exp(next_ - inside_) * insideValue_ / value;
            if (share < 1) {
                estimate = next_ + std::log1p(-std::expm1(inside_ - next_) * share / (1 - share));
            }
            inside_ = next_;
            insideValue_ = value;
        }
        done_ =
            std::min(estimate, outside_) - inside_ < 1.2 * resolution_ || ++updates_ == maxUpdates;
        if (inside_ == logZero) {
            next_ -= resolution_ + (start_ - next_); // Rounding put the start outside.
        } else if (updates_ == 1) {
            next_ = start_;
        } else if (estimate < outside_) {
            // Falling a little short costs less than overshooting.
            next_ = estimate - std::max(0.6 * resolution_, 0.01 * (estimate - inside_));
        } else if (outside_ < infinity) {
            next_ = std::midpoint(inside_, outside_);
        } else {
            next_ = inside_ + std::max(4 * resolution_, 3 * (inside_ - start_));
        }
    }

private:
    double resolution_;
    double start_;
    double next_;
    double inside_ = logZero;
    double insideValue_ = infinity;
    double outside_ = infinity;
    int updates_ = 0;
    bool done_ = false;
};

} // namespace

void findSaddles(const GeneratingFunction& function, int richness, std::span<Saddle> saddles) {
    const double resolution = 1.0 / richness;
    std::vector<SingularitySearch> searches;
    std::vector<std::size_t> open;
    for (const Saddle& saddle : saddles) {
        open.push_back(searches.size());
        searches.emplace_back(saddle.logRadius, resolution);
    }
    std::vector<Point<double>> points;
    while (!open.empty()) {
        points.clear();
        for (const std::size_t index : open) {
            points.push_back(pointAt(saddles[index].tilt, searches[index].next()));
        }
        const std::vector<StateVector> values = function.atReal(points);
        for (std::size_t n = 0; n < open.size(); ++n) {
            searches[open[n]].update(std::reduce(values[n].begin(), values[n].end()));
        }
        std::erase_if(open, [&](std::size_t index) { return searches[index].isDone(); });
    }

    points.clear();
    for (std::size_t index = 0; index < saddles.size(); ++index) {
        saddles[index].logRadius = searches[index].inside() - 0.5 * resolution;
        points.push_back(pointAt(saddles[index].tilt, saddles[index].logRadius));
    }
    const std::vector<StateVector> values = function.atReal(points);
    for (std::size_t index = 0; index < saddles.size(); ++index) {
        for (std::size_t state = 0; state < function.stateCount(); ++state) {
            saddles[index].logBound[state] =
                std::log(values[index][state]) - richness * saddles[index].logRadius;
        }
    }
}

} // namespace cladewise
