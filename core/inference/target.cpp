#include "core/inference/target.h"

#include <boost/random/uniform_01.hpp>

#include <cmath>
#include <utility>

namespace cladewise {

ChainState Target::at(std::vector<double> point, double floor) const {
    double logPrior = 0;
    for (std::size_t index = 0; index < priors.size(); ++index) {
        logPrior += priors[index].logDensity(point[index]);
    }
    const double value = std::isinf(logPrior) ? logPrior : logLikelihood(point, floor - logPrior);
    return {std::move(point), value, logPrior};
}

std::vector<double> Target::drawFromPrior(RandomEngine& random) const {
    std::vector<double> point;
    point.reserve(priors.size());
    for (const Prior& prior : priors) {
        point.push_back(prior.quantile(boost::random::uniform_01<double>()(random)));
    }
    return point;
}

std::optional<ChainState> Target::randomStart(RandomEngine& random) const {
    constexpr int maxTries = 100;
    for (int tries = 0; tries < maxTries; ++tries) {
        ChainState start = at(drawFromPrior(random));
        if (std::isfinite(start.logPosterior())) {
            return start;
        }
    }
    return std::nullopt;
}

} // namespace cladewise
