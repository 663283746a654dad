#pragma once

#include "core/likelihood/clades/known_states.h"
#include "core/likelihood/clades/saddle.h"

#include <vector>

namespace cladewise {

/// Where to put one clade's contour, from values of G at real points.
///
/// Eq. 7 is sum_j p_j H(j), with p_j the probability of j species in state 0 and N - j in state 1.
/// For any tilt, it is also sum_j [p_j e^(tilt j)] [H(j) e^(-tilt j)], and so is at most the
/// saddle's bound times H's tilted peak. That product is convex in the tilt. Its excess over its
/// minimum is the cancellation to expect there, and Chernoff's bound on the tails follows from it.
class TiltProfile {
public:
    /// A tilt, and the compositions that matter under it.
    struct Choice {
        Saddle saddle;
        double excess; ///< ln of the cancellation.
        int period;    ///< Compositions this far apart may alias.
        int lowest;    ///< Tilted p_j is negligible outside these values of j.
        int highest;
    };

    /// Only `states` are considered. The arguments must outlive this.
    TiltProfile(const GeneratingFunction& function, const KnownStates& known, StateSet states);

    /// The shortest period with aliasing below e^-depth, for up to `cancellation` more excess.
    Choice choose(double depth, double cancellation) const;

    /// An upper bound on tilted p_j, as a share of its sum.
    double envelope(const Saddle& saddle, int j) const;

private:
    void refine();
    void add(std::vector<Saddle> saddles);
    double excess(const Saddle& saddle) const;
    double logRatio(const Saddle& other, const Saddle& saddle) const;
    std::size_t best() const;
    Saddle crossing(std::ptrdiff_t direction, double level) const;
    double reach(const Saddle& saddle, double direction, double depth) const;
    Choice choiceAt(const Saddle& saddle, double depth) const;

    const GeneratingFunction& function_;
    const KnownStates& known_;
    StateSet states_;
    std::vector<Saddle> saddles_; ///< By tilt.
    std::vector<double> excesses_;
    StateVector minimum_{}; ///< Of each state's product.
};

} // namespace cladewise
