#include "core/likelihood/clades/size_coefficient.h"

#include "core/likelihood/clades/circle.h"
#include "core/likelihood/clades/taper.h"

#include <cmath>
#include <cstdlib>
#include <numbers>
namespace cladewise {
namespace {

constexpr int margin = 3;    // Untapered turns beyond the singularities.
constexpr int narrowing = 2; // Turns by which the checking taper is narrower.

} // namespace

SizeCoefficient::SizeCoefficient(const GeneratingFunction& function, const Saddle& saddle,
                                 const Settings& settings)
    : function_(function), settings_(settings), tilt_(saddle.tilt),
      period_(settings.turnsPerSpecies * settings.richness),
      logRadius_(saddle.logRadius - settings.depth / period_) {
    // An error in 1 - x moves x, and so the terms with many species in that state.
    const double inState0 = settings.typical * std::abs(std::expm1(-logRadius_ - tilt_));
    const double inState1 =
        (settings.richness - settings.typical) * std::abs(std::expm1(-logRadius_));
    const double shift = inState0 + inState1;
    // The middle term allows for errors that neighbouring points share, and so do not average out.
    sensitivity_ = 1 + std::min(std::pow(shift / 25, 2), 5.0) + shift / 100;
    // The smallest clades are N away. The damping has favoured them, and they can far outweigh
    // the wanted term to begin with.
    constexpr double headroom = 19;
    const double turns = settings.turnsPerSpecies;
    const double depth = settings.depth * (1 + 1 / turns) + headroom;
    taper_ = taper(static_cast<std::size_t>(depth * turns / std::numbers::pi) + 1, depth);
    for (int turn = 0; turn < settings.turnsPerSpecies; ++turn) {
        phases_.push_back(std::polar(1.0 / period_, -angleOf(turn, settings.turnsPerSpecies)));
    }
}

double SizeCoefficient::logScale() const {
    return function_.logScale() - settings_.richness * logRadius_;
}

SizeCoefficient::Row SizeCoefficient::row(double angle) const {
    // Clades with j species in state 0 make G singular where z's angle is -angle j / N.
    const double band = std::abs(angle) * (settings_.highest - settings_.lowest) / 2;
    const int flat = margin + static_cast<int>(band * settings_.turnsPerSpecies / fullTurn);
    const int reach = flat + static_cast<int>(taper_.size());
    const bool whole = 2 * reach + 1 >= period_;
    const int first = whole ? -period_ / 2 : -reach;
    const int count = whole ? period_ : 2 * reach + 1;
    const auto weightAt = [&](int distance) {
        if (whole || distance <= flat) {
            return 1.0;
        }
        return distance > reach ? 0 : taper_[static_cast<std::size_t>(distance - flat - 1)];
    };

    std::vector<Complex> turns;
    for (int turn = first; turn < first + count; ++turn) {
        turns.push_back(complementOf(0, fullTurn * turn / period_));
    }
    const double share = static_cast<double>(centre()) / settings_.richness;
    const std::vector<Complex> values =
        function_.at(turned({complementOf(logRadius_ + tilt_, (1 - share) * angle),
                             complementOf(logRadius_, -share * angle)},
                            turns));

    Row row{};
    for (std::size_t state = 0; state < function_.stateCount(); ++state) {
        const Complex* value = &values[state * turns.size()];
        const double background = function_.background(state);
        double squares = 0;
        for (int turn = first; turn < first + count; ++turn, ++value) {
            const int phase = (turn + period_) % settings_.turnsPerSpecies;
            const Complex term = *value * phases_[static_cast<std::size_t>(phase)];
            const double weight = weightAt(std::abs(turn));
            row.value[state] += weight * term;
            // The two tapers leak about equally, and with opposite signs.
            row.leak[state] += 0.5 * (weight - weightAt(std::abs(turn) + narrowing)) * term;
            squares += weight * weight * (std::norm(*value) + background * background);
        }
        row.rounding[state] =
            function_.relativeError() * sensitivity_ * std::sqrt(squares) / period_;
    }
    return row;
}

} // namespace cladewise
