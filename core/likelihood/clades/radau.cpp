#include "core/likelihood/clades/radau.h"

#include <boost/math/quadrature/gauss.hpp>
#include <boost/math/tools/roots.hpp>

#include <cmath>
#include <numeric>

namespace cladewise {
namespace {

constexpr int degree = Radau::nodeCount;

/// The zeros of P_n - P_(n-1), which lie between those of P_n, and at the end.
Radau::Values radauNodes() {
    std::vector<double> zeros;
    for (const double zero : boost::math::legendre_p_zeros<double>(degree)) {
        zeros.insert(zeros.begin(), -zero);
        zeros.push_back(zero);
    }
    const auto polynomial = [](double x) {
        return boost::math::legendre_p(degree, x) - boost::math::legendre_p(degree - 1, x);
    };
    Radau::Values nodes;
    for (std::size_t node = 0; node + 1 < nodes.size(); ++node) {
        const auto [low, high] = boost::math::tools::bisect(
            polynomial, zeros[node], zeros[node + 1], boost::math::tools::eps_tolerance<double>());
        nodes[node] = (1 + std::midpoint(low, high)) / 2;
    }
    nodes.back() = 1;
    return nodes;
}

} // namespace

const Radau& Radau::rule() {
    static const Radau radau;
    return radau;
}

Radau::Radau() : nodes(radauNodes()) {
    for (std::size_t node = 0; node < nodeCount; ++node) {
        const auto vanishingElsewhere = [&](double time) {
            double product = 1;
            for (std::size_t other = 0; other < nodeCount; ++other) {
                product *= other == node ? 1 : time - nodes[other];
            }
            return product;
        };
        const double atNode = vanishingElsewhere(nodes[node]);
        for (std::size_t end = 0; end < nodeCount; ++end) {
            integrals[end][node] = boost::math::quadrature::gauss<double, 7>::integrate(
                                       vanishingElsewhere, 0.0, nodes[end]) /
                                   atNode;
        }
        differenceWeights_[node] = std::ldexp(1 / atNode, 3 - 2 * degree);
    }
}

std::array<double, 2> Radau::lastCoefficients(double start, const double* values) const {
    std::array<double, 2> sums{};
    for (std::size_t node = 0; node < nodeCount; ++node) {
        const double term = differenceWeights_[node] * (values[node] - start);
        sums = {sums[0] + term, sums[1] + term / (4 * nodes[node])};
    }
    return sums;
}

} // namespace cladewise
