#pragma once

namespace cladewise {

/// The exponential prior of one rate (eq. 8).
struct Prior {
    double mean = 1;

    double logDensity(double rate) const;
    double quantile(double probability) const;

    bool operator==(const Prior&) const = default;
};

} // namespace cladewise
