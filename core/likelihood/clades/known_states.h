#pragma once

#include "core/data/composition.h"

namespace cladewise {

/// Eq. 6 for one clade: H(j), the chance of the known states if j of its species are in state 0.
/// H is log-concave, and a polynomial in j. The clade's richness is taken as certain.
class KnownStates {
public:
    explicit KnownStates(const Composition& clade);

    int richness() const { return richness_; }

    /// H is 0 outside these values of j.
    int first() const { return known0_; }
    int last() const { return richness_ - known1_; }

    /// H has a zero of this order at the rougher end of its range.
    int smoothness() const;

    double logWeight(int j) const;

    /// Where H(j) e^(-tilt j) is highest.
    int peak(double tilt) const;

    /// ln of H(j) e^(-tilt j).
    double logTilted(int j, double tilt) const { return logWeight(j) - tilt * j; }
    double logPeak(double tilt) const { return logTilted(peak(tilt), tilt); }

private:
    int richness_;
    int known0_;
    int known1_;
    double logConstant_;
};

} // namespace cladewise
