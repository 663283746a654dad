#include "core/analysis/posterior.h"

#include <algorithm>

namespace cladewise {

QString quantityName(Quantity quantity) {
    static constexpr std::array<const char*, quantityCount> names{
        "lambda0", "lambda1", "mu0",   "mu1",        "q01",   "q10",
        "r0",      "r1",      "r_rel", "likelihood", "prior", "posterior"};
    return QString::fromLatin1(names[static_cast<std::size_t>(quantity)]);
}

Draw::Draw(std::span<const double> rates, double logLikelihood, double logPrior) {
    using enum Quantity;
    const auto derived = std::ranges::copy(rates.first(rateCount), values_.begin()).out;
    const double r0 = (*this)[Lambda0] - (*this)[Mu0];
    const double r1 = (*this)[Lambda1] - (*this)[Mu1];
    std::ranges::copy(
        std::array{r0, r1, r1 - r0, logLikelihood, logPrior, logLikelihood + logPrior}, derived);
}

ChainSeries seriesOf(const Chains& chains, Quantity quantity) {
    ChainSeries series;
    for (const std::vector<Draw>& chain : chains) {
        std::vector<double>& values = series.emplace_back();
        values.reserve(chain.size());
        for (const Draw& draw : chain) {
            values.push_back(draw[quantity]);
        }
    }
    return series;
}

PosteriorSummary summarisePosterior(const Chains& chains, const Workers& workers) {
    PosteriorSummary summary{};
    workers.forEach(summarisedCount, [&](std::size_t index) {
        workers.throwIfStopped();
        summary.quantities[index] = summarise(seriesOf(chains, static_cast<Quantity>(index)));
    });
    for (const std::vector<Draw>& chain : chains) {
        summary.drawCount += chain.size();
        for (const Draw& draw : chain) {
            summary.probabilityR1AboveR0 += draw[Quantity::R1] > draw[Quantity::R0] ? 1 : 0;
            summary.probabilityQ10AboveQ01 += draw[Quantity::Q10] > draw[Quantity::Q01] ? 1 : 0;
        }
    }
    summary.probabilityR1AboveR0 /= static_cast<double>(summary.drawCount);
    summary.probabilityQ10AboveQ01 /= static_cast<double>(summary.drawCount);
    return summary;
}

} // namespace cladewise
