#include "core/likelihood/clades/branching_system.h"

#include <algorithm>
#include <cmath>

namespace cladewise {
namespace {

bool isLinkBelow(const BranchingSystem& system, std::size_t from, std::size_t to, double rate) {
    return from != to && system.linear[from][to] > 0 && system.linear[from][to] < rate;
}

/// Newton's correction to `point`, as an estimate of the fixed point.
template <std::size_t N>
std::array<double, N> newtonStep(const BranchingSystem& system,
                                 const BranchingSystem::Vector& point) {
    std::array<double, N> slope;
    SmallMatrix<double, N> stiffness; // Minus the Jacobian.
    for (std::size_t i = 0; i < N; ++i) {
        slope[i] = system.source[i] - system.lambda[i] * point[i] * point[i];
        for (std::size_t j = 0; j < N; ++j) {
            slope[i] += system.linear[i][j] * point[j];
            stiffness[i][j] = -system.linear[i][j];
        }
        // The small term keeps a state with no events from making the matrix singular.
        stiffness[i][i] += 2 * system.lambda[i] * point[i] + 1e-14 * system.fastest;
        if (i >= system.stateCount) {
            const std::size_t partner = i - system.stateCount;
            slope[i] -= 2 * system.lambda[i] * point[i] * point[partner];
            stiffness[i][i] += 2 * system.lambda[i] * point[partner];
            stiffness[i][partner] += 2 * system.lambda[i] * point[i];
        }
    }
    return times(inverse(stiffness), slope);
}

} // namespace

BranchingSystem::BranchingSystem(const Rates& rates,
                                 const std::array<double, observedStateCount>& fractions)
    : stateCount(rates.stateCount), size(rates.stateCount), fastest(rates.fastest()) {
    const auto growth = rates.growth();
    for (std::size_t i = 0; i < stateCount; ++i) {
        observed[i] = rates.observed[i];
        sampling[i] = fractions[observed[i]];
        lambda[i] = rates.lambda[i];
        std::ranges::copy(growth[i], linear[i].begin());
    }
}

StateSet BranchingSystem::reachableFrom(std::size_t state) const {
    StateSet reached = StateSet().set(state);
    for (StateSet before; before != reached;) {
        before = reached;
        for (std::size_t from = 0; from < stateCount; ++from) {
            for (std::size_t to = 0; to < stateCount; ++to) {
                reached[to] = reached[to] || (reached[from] && linear[from][to] > 0);
            }
        }
    }
    return reached;
}

bool BranchingSystem::canProduce(std::size_t state, const Composition& clade) const {
    const StateSet reachable = reachableFrom(state);
    for (std::size_t crown = 0; crown < stateCount; ++crown) {
        if (!reachable[crown] || (clade.richness > 1 && lambda[crown] == 0)) {
            continue;
        }
        const StateSet descendants = reachableFrom(crown);
        auto missing = clade.known;
        for (std::size_t tip = 0; tip < stateCount; ++tip) {
            missing[observed[tip]] = descendants[tip] ? 0 : missing[observed[tip]];
        }
        if (missing == decltype(missing){}) {
            return true;
        }
    }
    return false;
}

BranchingSystem BranchingSystem::restrictedTo(const StateSet& states) const {
    BranchingSystem restricted = *this;
    for (std::size_t i = 0; i < stateCount; ++i) {
        if (!states[i]) {
            restricted.sampling[i] = restricted.source[i] = restricted.lambda[i] = 0;
            restricted.linear[i] = {};
        }
    }
    return restricted;
}

bool BranchingSystem::hasLinkBelow(double rate) const {
    return withoutLinksBelow(rate).linear != linear;
}

BranchingSystem BranchingSystem::withoutLinksBelow(double rate) const {
    BranchingSystem without = *this;
    for (std::size_t from = 0; from < stateCount; ++from) {
        for (std::size_t to = 0; to < stateCount; ++to) {
            if (isLinkBelow(*this, from, to, rate)) {
                // A history that takes this link counts for nothing: F = 0 there, so u = 1.
                without.source[from] += linear[from][to];
                without.linear[from][to] = 0;
            }
        }
    }
    return without;
}

BranchingSystem BranchingSystem::throughLinksBelow(double rate) const {
    // v is the whole system's u less that of the system without the links.
    BranchingSystem split = withoutLinksBelow(rate);
    split.size = 2 * stateCount;
    for (std::size_t from = 0; from < stateCount; ++from) {
        const std::size_t row = stateCount + from;
        split.lambda[row] = lambda[from];
        for (std::size_t to = 0; to < stateCount; ++to) {
            split.linear[row][stateCount + to] = linear[from][to];
            if (isLinkBelow(*this, from, to, rate)) {
                split.linear[row][to] = linear[from][to];
                split.source[row] -= linear[from][to];
            }
        }
    }
    return split;
}

BranchingSystem::Vector BranchingSystem::fixedPoint() const {
    // The equations are concave, so from u = 1 Newton's method falls to the stable point.
    Vector point{};
    for (std::size_t i = 0; i < stateCount; ++i) {
        point[i] = sampling[i] > 0 ? 1 : 0;
    }
    withFixedSize<maxSize>(size, [&]<std::size_t N>() {
        constexpr int maxIterations = 80; // Only halving, where lambda equals mu, takes long.
        bool settled = false;
        for (int iteration = 0; iteration < maxIterations && !settled; ++iteration) {
            const std::array<double, N> step = newtonStep<N>(*this, point);
            settled = true;
            for (std::size_t i = 0; i < N; ++i) {
                point[i] += step[i];
                settled = settled && std::abs(step[i]) <= 1e-10 * std::abs(point[i]) + 1e-200;
            }
        }
    });
    return point;
}

} // namespace cladewise
