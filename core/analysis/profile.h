#pragma once

#include "core/analysis/fit.h"

namespace cladewise {

class LikelihoodSearch;

/// Half the 95% point of chi-squared with one degree of freedom.
inline constexpr double intervalDrop = 1.920729410347062;

/// The values of one rate that a likelihood-ratio test at 5% does not reject, with the other rates
/// refitted. Where several peaks qualify, the interval spans them all.
struct ProfileInterval {
    double lower = 0;
    double upper = 0;
    bool openAbove = false; ///< `upper` is only the bound of the search.
};

/// One for each of the model's rates; a fixed rate's holds only its value. `fit` must come from the
/// same data and options. Throws Stopped.
std::vector<ProfileInterval> profileIntervals(const DataSet& data, const FitOptions& options,
                                              const Fit& fit, const std::stop_token& stop = {},
                                              const ProgressCallback& progress = {});

/// Where the profile of a free rate is within `drop` of the first of `peaks`, the highest.
ProfileInterval profileInterval(const LikelihoodSearch& search, const Constraints& constraints,
                                const std::vector<Peak>& peaks, std::size_t parameter, double drop);

} // namespace cladewise
