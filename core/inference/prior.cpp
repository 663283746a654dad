#include "core/inference/prior.h"

#include <cmath>
#include <limits>

namespace cladewise {

double Prior::logDensity(double rate) const {
    return rate < 0 ? -std::numeric_limits<double>::infinity() : -std::log(mean) - rate / mean;
}

double Prior::quantile(double probability) const {
    return -mean * std::log1p(-probability);
}

} // namespace cladewise
