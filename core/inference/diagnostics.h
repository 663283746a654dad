#pragma once

#include "core/inference/summary.h"

// As in Vehtari, Gelman, Simpson, Carpenter & Bürkner (2021), Bayesian Analysis 16: 667-718.
// The chains are of equal length, at least 4. A constant series gives NaN.
namespace cladewise {

/// Each chain's first and second half as chains of their own, so that a trend shows.
ChainSeries splitChains(const ChainSeries& chains);

/// Normal scores of the ranks among all draws (their eq. 14). Ties share their mean rank.
ChainSeries rankNormalised(const ChainSeries& chains);

/// R-hat (their eq. 4).
double potentialScaleReduction(const ChainSeries& chains);

/// Their eq. 10-13, with Geyer's initial monotone sequence.
double effectiveSampleSize(const ChainSeries& chains);

} // namespace cladewise
