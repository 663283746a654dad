#include "core/inference/diagnostics.h"

#include <boost/math/special_functions/erf.hpp>
#include <boost/math/statistics/univariate_statistics.hpp>
#include <unsupported/Eigen/FFT>

#include <algorithm>
#include <bit>
#include <cmath>
#include <complex>
#include <numbers>
#include <utility>

namespace cladewise {
namespace {

namespace statistics = boost::math::statistics;

struct Variances {
    double within; ///< W.
    double pooled; ///< Their var+, which counts the spread between chains too.
};

Variances variances(const ChainSeries& chains) {
    std::vector<double> means;
    double within = 0;
    for (const std::vector<double>& chain : chains) {
        const auto [mean, variance] = statistics::mean_and_sample_variance(chain);
        means.push_back(mean);
        within += variance / static_cast<double>(chains.size());
    }
    const auto length = static_cast<double>(chains.front().size());
    const double between = chains.size() > 1 ? statistics::sample_variance(means) : 0;
    return {within, within * (length - 1) / length + between};
}

/// By lag, averaged over the chains.
std::vector<double> autocovariances(const ChainSeries& chains) {
    const std::size_t length = chains.front().size();
    const std::size_t padded = std::bit_ceil(2 * length); // So that lags do not wrap round.
    Eigen::FFT<double> fft;
    fft.SetFlag(Eigen::FFT<double>::HalfSpectrum);
    std::vector<std::complex<double>> power(padded / 2 + 1);
    std::vector<std::complex<double>> spectrum;
    std::vector<double> series(padded);
    for (const std::vector<double>& chain : chains) {
        const double mean = statistics::mean(chain);
        std::ranges::transform(chain, series.begin(), [&](double value) { return value - mean; });
        fft.fwd(spectrum, series);
        for (std::size_t index = 0; index < power.size(); ++index) {
            power[index] +=
                std::norm(spectrum[index]) / static_cast<double>(length * chains.size());
        }
    }
    fft.inv(series, power);
    series.resize(length);
    return series;
}

double normalQuantile(double probability) {
    using InDouble = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
    return -std::numbers::sqrt2 * boost::math::erfc_inv(2 * probability, InDouble());
}

} // namespace

ChainSeries splitChains(const ChainSeries& chains) {
    ChainSeries halves;
    for (const std::vector<double>& chain : chains) {
        const auto half = std::ssize(chain) / 2;
        halves.emplace_back(chain.begin(), chain.begin() + half);
        halves.emplace_back(chain.end() - half, chain.end());
    }
    return halves;
}

ChainSeries rankNormalised(const ChainSeries& chains) {
    ChainSeries scores = chains;
    using Entry = std::pair<double, double*>;
    std::vector<Entry> entries;
    for (std::vector<double>& chain : scores) {
        for (double& value : chain) {
            entries.emplace_back(value, &value);
        }
    }
    std::ranges::sort(entries, {}, &Entry::first);
    for (std::size_t first = 0, last = 0; first < entries.size(); first = last) {
        do {
            ++last;
        } while (last < entries.size() && entries[last].first == entries[first].first);
        const double rank = static_cast<double>(first + 1 + last) / 2;
        const double score =
            normalQuantile((rank - 0.375) / (static_cast<double>(entries.size()) + 0.25));
        for (std::size_t tied = first; tied < last; ++tied) {
            *entries[tied].second = score;
        }
    }
    return scores;
}

double potentialScaleReduction(const ChainSeries& chains) {
    const auto [within, pooled] = variances(chains);
    return std::sqrt(pooled / within);
}

double effectiveSampleSize(const ChainSeries& chains) {
    const Variances variance = variances(chains);
    if (!(variance.pooled > 0)) {
        return std::nan("");
    }
    const std::vector<double> covariances = autocovariances(chains);
    const auto correlation = [&](std::size_t lag) {
        return lag == 0 ? 1 : 1 - (variance.within - covariances[lag]) / variance.pooled;
    };
    double time = -1;
    double pair = 2;
    for (std::size_t lag = 0; lag + 1 < covariances.size(); lag += 2) {
        pair = std::min(pair, correlation(lag) + correlation(lag + 1));
        if (pair <= 0) {
            break;
        }
        time += 2 * pair;
    }
    const auto draws = static_cast<double>(chains.size() * chains.front().size());
    return draws / std::max(time, 1 / std::log10(draws));
}

} // namespace cladewise
