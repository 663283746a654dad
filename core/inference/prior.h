#pragma once

#include "core/inference/random.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace cladewise {

enum class PriorKind : std::uint8_t { Exponential, Gamma, LogNormal, Uniform };

/// The prior of one rate. Only a valid one has a density and quantiles.
class Prior {
public:
    /// In the order of the named constructors' arguments. An exponential's second is 0.
    using Parameters = std::array<double, 2>;

    /// Beyond these, draws underflow or the prior is a single value in all but name.
    static constexpr double minShape = 0.1;
    static constexpr double maxShape = 1e4;
    static constexpr double minLogSd = 0.01;
    static constexpr double maxLogSd = 5;

    Prior(PriorKind kind, Parameters parameters) : kind_(kind), parameters_(parameters) {}

    /// The paper's eq. 8.
    static Prior exponential(double mean) { return {PriorKind::Exponential, {mean, 0}}; }
    static Prior gamma(double mean, double shape) { return {PriorKind::Gamma, {mean, shape}}; }
    /// `mean` is that of the rate, and `logSd` the standard deviation of its logarithm.
    static Prior logNormal(double mean, double logSd) {
        return {PriorKind::LogNormal, {mean, logSd}};
    }
    static Prior uniform(double lower, double upper) {
        return {PriorKind::Uniform, {lower, upper}};
    }

    PriorKind kind() const { return kind_; }
    const Parameters& parameters() const { return parameters_; }
    bool isValid() const;

    double mean() const;
    /// Infinite at 0 for a gamma whose shape is under 1.
    double logDensity(double rate) const;
    double probabilityBelow(double rate) const;
    /// `probability` is at least 0 and under 1.
    double quantile(double probability) const;

    bool operator==(const Prior&) const = default;

private:
    PriorKind kind_;
    Parameters parameters_;
};

/// Of independent rates, each with its prior.
double jointLogDensity(std::span<const Prior> priors, std::span<const double> rates);
std::vector<double> drawFrom(std::span<const Prior> priors, RandomEngine& random);

} // namespace cladewise
