#include "core/likelihood/clades/known_states.h"

#include "core/base/log_space.h"

#include <boost/math/special_functions/gamma.hpp>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace cladewise {
namespace {

/// ln of n (n - 1) ... (n - k + 1).
double logFalling(int n, int k) {
    constexpr int directLimit = 32; // 1e6^32 is still a double, and exact where lgamma is not.
    if (k > directLimit) {
        using InDouble =
            boost::math::policies::policy<boost::math::policies::promote_double<false>>;
        return boost::math::lgamma(n + 1.0, InDouble()) -
               boost::math::lgamma(n - k + 1.0, InDouble());
    }
    double product = 1;
    for (int factor = n - k + 1; factor <= n; ++factor) {
        product *= factor;
    }
    return std::log(product);
}

double logChoose(int n, int k) {
    k = std::min(k, n - k);
    return logFalling(n, k) - logFalling(k, k);
}

} // namespace

KnownStates::KnownStates(const Composition& clade)
    : richness_(clade.richness), known0_(clade.known[0]), known1_(clade.known[1]),
      logConstant_(-logChoose(clade.richness, clade.knownCount())) {}

int KnownStates::smoothness() const {
    return std::min(known0_, known1_);
}

double KnownStates::logWeight(int j) const {
    if (j < first() || j > last()) {
        return logZero;
    }
    return logChoose(j, known0_) + logChoose(richness_ - j, known1_) + logConstant_;
}

int KnownStates::peak(double tilt) const {
    const double slope = std::exp(tilt);
    const auto rises = [&](int j) { // H(j + 1) / H(j) > e^tilt
        return (j + 1.0) * (last() - j) > slope * (j + 1.0 - known0_) * (richness_ - j);
    };
    const auto candidates = std::views::iota(first(), last());
    return first() +
           static_cast<int>(std::ranges::partition_point(candidates, rises) - candidates.begin());
}

} // namespace cladewise
