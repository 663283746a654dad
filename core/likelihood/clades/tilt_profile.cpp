#include "core/likelihood/clades/tilt_profile.h"

#include "core/base/log_space.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace cladewise {
namespace {

constexpr double maxTilt = 60;
constexpr std::size_t maxSaddles = 200;

/// The singular radius is concave in the tilt, so a chord's points are inside it.
Saddle between(const Saddle& a, const Saddle& b, double share) {
    return {.tilt = std::lerp(a.tilt, b.tilt, share),
            .logRadius = std::lerp(a.logRadius, b.logRadius, share)};
}

} // namespace

TiltProfile::TiltProfile(const GeneratingFunction& function, const KnownStates& known,
                         StateSet states)
    : function_(function), known_(known), states_(states) {
    minimum_.fill(infinity);
    std::vector<Saddle> grid(1);
    for (double tilt = maxTilt; tilt * known.richness() > 2; tilt /= 8) { // NOLINT: not a count
        grid.push_back({.tilt = tilt, .logRadius = -tilt});
        grid.push_back({.tilt = -tilt});
    }
    add(std::move(grid));
    refine();
}

/// Bisects until the minimum is found, and the slopes are traced as high as any depth needs.
void TiltProfile::refine() {
    constexpr double flat = 2; // A saddle's bound is only good to about 1.
    constexpr double highest = 30;
    while (saddles_.size() < maxSaddles) {
        const std::size_t lowest = best();
        const double floor = excesses_[lowest];
        const bool bracketIsWide =
            std::max(excesses_[std::max<std::size_t>(lowest, 1) - 1],
                     excesses_[std::min(lowest + 1, saddles_.size() - 1)]) > floor + flat;
        std::vector<Saddle> midpoints;
        for (std::size_t left = 0; left + 1 < saddles_.size(); ++left) {
            const auto [low, high] = std::minmax(excesses_[left], excesses_[left + 1]);
            const bool brackets = bracketIsWide && (left == lowest || left + 1 == lowest);
            const bool steep = low < floor + highest && high - floor > 3 * (low - floor + flat);
            const double width = saddles_[left + 1].tilt - saddles_[left].tilt;
            if ((brackets || steep) && width * known_.richness() > flat) {
                midpoints.push_back(between(saddles_[left], saddles_[left + 1], 0.5));
            }
        }
        if (midpoints.empty()) {
            return;
        }
        add(std::move(midpoints));
    }
}

void TiltProfile::add(std::vector<Saddle> saddles) {
    findSaddles(function_, known_.richness(), saddles);
    for (const Saddle& saddle : saddles) {
        const double peak = known_.logPeak(saddle.tilt);
        for (std::size_t state = 0; state < function_.stateCount(); ++state) {
            minimum_[state] = std::min(minimum_[state], saddle.logBound[state] + peak);
        }
        saddles_.push_back(saddle);
    }
    std::ranges::sort(saddles_, {}, &Saddle::tilt);
    excesses_.clear();
    for (const Saddle& saddle : saddles_) {
        excesses_.push_back(excess(saddle));
    }
}

double TiltProfile::excess(const Saddle& saddle) const {
    return logRatio(saddle, {.logBound = minimum_}) + known_.logPeak(saddle.tilt);
}

/// ln of one bound over another, in the state where that is highest.
double TiltProfile::logRatio(const Saddle& other, const Saddle& saddle) const {
    double highest = logZero;
    for (std::size_t state = 0; state < function_.stateCount(); ++state) {
        if (states_[state]) {
            highest = std::max(highest, other.logBound[state] - saddle.logBound[state]);
        }
    }
    return highest;
}

std::size_t TiltProfile::best() const {
    return static_cast<std::size_t>(std::ranges::min_element(excesses_) - excesses_.begin());
}

/// Where the excess first reaches `level`, going left (-1) or right (1) from the best tilt.
Saddle TiltProfile::crossing(std::ptrdiff_t direction, double level) const {
    for (std::size_t inner = best();;) {
        const std::size_t outer = inner + static_cast<std::size_t>(direction);
        if (outer >= saddles_.size()) {
            return saddles_[inner];
        }
        if (excesses_[outer] > level) {
            return between(saddles_[inner], saddles_[outer],
                           (level - excesses_[inner]) / (excesses_[outer] - excesses_[inner]));
        }
        inner = outer;
    }
}

/// How far from H, in `direction`, tilted p_j falls to e^-depth of the result.
double TiltProfile::reach(const Saddle& saddle, double direction, double depth) const {
    double distance = direction > 0 ? known_.richness() - known_.first() : known_.last();
    for (std::size_t index = 0; index < saddles_.size(); ++index) {
        const double gap = direction * (saddles_[index].tilt - saddle.tilt);
        if (gap > 0) {
            distance = std::min(distance, (excesses_[index] + depth) / gap);
        }
    }
    return distance;
}

TiltProfile::Choice TiltProfile::choiceAt(const Saddle& saddle, double depth) const {
    const double own = std::max(excess(saddle), 0.0);
    const double richness = known_.richness();
    double lowest = 0;
    double highest = richness;
    for (const Saddle& other : saddles_) {
        const double gap = other.tilt - saddle.tilt;
        const double end = (logRatio(other, saddle) + depth + own) / gap;
        lowest = gap < 0 ? std::max(lowest, end) : lowest;
        highest = gap > 0 ? std::min(highest, end) : highest;
    }
    // Where p_j ends in a cliff and not a tail, the cliff's alias must stay well clear of H.
    double period = 0;
    for (const double direction : {-1, 1}) {
        period = std::max(
            {period, reach(saddle, direction, depth), 1.8 * reach(saddle, direction, depth / 4)});
    }
    const auto whole = [&](double value) {
        return static_cast<int>(std::clamp(value, 0.0, richness));
    };
    return {.saddle = saddle,
            .excess = own,
            .period = whole(period) + 1,
            .lowest = whole(std::min(lowest, highest)),
            .highest = whole(std::ceil(highest))};
}

TiltProfile::Choice TiltProfile::choose(double depth, double cancellation) const {
    const double level = excesses_[best()] + cancellation;
    std::vector<Saddle> damped{crossing(-1, level), crossing(1, level)};
    findSaddles(function_, known_.richness(), damped);

    const Choice plain = choiceAt(saddles_[best()], depth);
    const Choice shortest = std::ranges::min(
        {choiceAt(damped[0], depth), choiceAt(damped[1], depth)}, {}, &Choice::period);
    constexpr double worthwhile = 0.75;
    return shortest.period < worthwhile * plain.period ? shortest : plain;
}

double TiltProfile::envelope(const Saddle& saddle, int j) const {
    double lowest = 0;
    for (const Saddle& other : saddles_) {
        lowest = std::min(lowest, logRatio(other, saddle) - (other.tilt - saddle.tilt) * j);
    }
    return std::exp(lowest);
}

} // namespace cladewise
