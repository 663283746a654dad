#include "core/inference/prior.h"

#include "core/base/log_space.h"

#include <boost/math/distributions/exponential.hpp>
#include <boost/math/distributions/gamma.hpp>
#include <boost/math/distributions/lognormal.hpp>
#include <boost/math/distributions/uniform.hpp>

#include <cmath>
#include <numbers>

namespace cladewise {
namespace {

namespace math = boost::math;
using InDouble = math::policies::policy<math::policies::promote_double<false>>;

double meanOfLog(double mean, double logSd) {
    return std::log(mean) - logSd * logSd / 2;
}

template <class Function>
double withDistribution(const Prior& prior, const Function& function) {
    const auto [first, second] = prior.parameters();
    switch (prior.kind()) {
    case PriorKind::Gamma:
        return function(math::gamma_distribution<double, InDouble>(second, first / second));
    case PriorKind::LogNormal:
        return function(
            math::lognormal_distribution<double, InDouble>(meanOfLog(first, second), second));
    case PriorKind::Uniform:
        return function(math::uniform_distribution<double, InDouble>(first, second));
    case PriorKind::Exponential:
        break;
    }
    return function(math::exponential_distribution<double, InDouble>(1 / first));
}

double gammaLogDensity(double rate, double shape, double scale) {
    const double power = shape == 1 ? 0 : (shape - 1) * std::log(rate / scale);
    return power - rate / scale - std::log(scale) - math::lgamma(shape, InDouble());
}

double logNormalLogDensity(double rate, double logMean, double logSd) {
    const double score = (std::log(rate) - logMean) / logSd;
    return -score * score / 2 - std::log(rate * logSd) - std::log(2 * std::numbers::pi) / 2;
}

} // namespace

bool Prior::isValid() const {
    const auto [first, second] = parameters_;
    const bool hasMean = std::isnormal(mean()) && mean() > 0;
    switch (kind_) {
    case PriorKind::Exponential:
        return hasMean;
    case PriorKind::Gamma:
        return hasMean && second >= minShape && second <= maxShape;
    case PriorKind::LogNormal:
        return hasMean && second >= minLogSd && second <= maxLogSd;
    case PriorKind::Uniform:
        return hasMean && first >= 0 && first < second;
    }
    return false;
}

double Prior::mean() const {
    const auto [first, second] = parameters_;
    return kind_ == PriorKind::Uniform ? (first + second) / 2 : first;
}

// Boost's densities are not logarithms, and would underflow in the tails.
double Prior::logDensity(double rate) const {
    if (rate < 0 || !std::isfinite(rate)) {
        return logZero;
    }
    const auto [first, second] = parameters_;
    switch (kind_) {
    case PriorKind::Gamma:
        return gammaLogDensity(rate, second, first / second);
    case PriorKind::LogNormal:
        return rate == 0 ? logZero : logNormalLogDensity(rate, meanOfLog(first, second), second);
    case PriorKind::Uniform:
        return rate >= first && rate <= second ? -std::log(second - first) : logZero;
    case PriorKind::Exponential:
        break;
    }
    return -std::log(first) - rate / first;
}

double Prior::probabilityBelow(double rate) const {
    return rate > 0 ? withDistribution(*this, [&](const auto& law) { return math::cdf(law, rate); })
                    : 0;
}

double Prior::quantile(double probability) const {
    return withDistribution(*this,
                            [&](const auto& law) { return math::quantile(law, probability); });
}

double jointLogDensity(std::span<const Prior> priors, std::span<const double> rates) {
    double sum = 0;
    for (std::size_t index = 0; index < priors.size(); ++index) {
        sum += priors[index].logDensity(rates[index]);
    }
    return sum;
}

std::vector<double> drawFrom(std::span<const Prior> priors, RandomEngine& random) {
    std::vector<double> rates;
    rates.reserve(priors.size());
    for (const Prior& prior : priors) {
        rates.push_back(prior.quantile(drawUniform(random)));
    }
    return rates;
}

} // namespace cladewise
