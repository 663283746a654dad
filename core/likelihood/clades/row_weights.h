#pragma once

#include "core/likelihood/clades/tilt_profile.h"

#include <optional>
#include <vector>

// Two ways to write H, tilted and with a peak of 1, as Re sum_l weight_l e^(i angle_l (j -
// centre)). Eq. 7 is then the same sum over rows of the size coefficient.
namespace cladewise {

/// H's Fourier series over the aliasing period. Exact, but long where H is narrow or has a corner.
class FourierWeights {
public:
    FourierWeights(const KnownStates& known, const TiltProfile::Choice& choice, int centre);

    /// Later rows have no weight.
    std::size_t rowCount() const;
    double angle(std::size_t row) const;
    Complex weight(std::size_t row) const;

private:
    int period_;
    int stride_ = 1; ///< A wide, smooth H needs only some of its values.
    int firstOffset_;
    std::vector<double> samples_;
};

/// A few waves that match H wherever tilted p_j counts. H is then free to continue smoothly past
/// its corners at 0 and N, which it has when few states are known.
struct FittedWeights {
    double spacing; ///< Of the rows' angles.
    std::vector<Complex> weights;
    double error; ///< As a share of the row at angle 0.
};

/// Empty unless a short series fits to about e^-depth.
std::optional<FittedWeights> fitWeights(const KnownStates& known, const TiltProfile& profile,
                                        const TiltProfile::Choice& choice, int centre,
                                        double depth);

} // namespace cladewise
