#pragma once

#include "core/likelihood/clades/saddle.h"

#include <array>
#include <vector>

namespace cladewise {

/// The inner integral of a clade's own contour: the coefficient of z^N in G(z w, z), which is
/// sum_j p_j w^j, for w = e^(tilt + i angle).
///
/// It is the trapezoid rule on a circle of a few N points, just inside the saddle. Only points near
/// G's singularities matter, so a taper keeps about a hundred however large N is.
class SizeCoefficient {
public:
    struct Settings {
        int richness;
        int lowest; ///< Tilted p_j is negligible outside these values of j.
        int highest;
        int typical;         ///< The j that matters most.
        double depth;        ///< Errors are about e^-depth of the value at angle 0.
        int turnsPerSpecies; ///< More cost more, and magnify rounding less.
    };

    /// For each state, with the phase e^(i angle centre()) taken out.
    struct Row {
        std::array<Complex, maxStateCount> value;
        std::array<Complex, maxStateCount> leak; ///< From comparing with a narrower taper.
        StateVector rounding;
    };

    /// `function` must outlive this.
    SizeCoefficient(const GeneratingFunction& function, const Saddle& saddle,
                    const Settings& settings);

    Row row(double angle) const;

    int centre() const { return (settings_.lowest + settings_.highest) / 2; }

    /// Rows are short of the factor exp(logScale).
    double logScale() const;

private:
    const GeneratingFunction& function_;
    Settings settings_;
    double tilt_;
    int period_;
    double logRadius_;
    double sensitivity_; ///< By how much errors grow on the way to a row.
    std::vector<double> taper_;
    std::vector<Complex> phases_; ///< z^-N, which repeats every few turns.
};

} // namespace cladewise
