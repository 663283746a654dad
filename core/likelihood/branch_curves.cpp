#include "core/likelihood/branch_curves.h"

#include <boost/numeric/odeint/integrate/integrate_times.hpp>
#include <boost/numeric/odeint/stepper/generation.hpp>
#include <boost/numeric/odeint/stepper/runge_kutta_dopri5.hpp>

#include <algorithm>
#include <cmath>
#include <span>

namespace cladewise {
namespace {

constexpr std::size_t pointCount = 41;

/// E and ln D.
struct Point {
    StateVector extinction{};
    StateVector logD{};
};

double highest(const StateVector& values, const Rates& rates) {
    const double most = std::ranges::max(std::span(values).first(rates.stateCount));
    return std::isfinite(most) ? most : 0;
}

Point atPresent(const Composition& species, const Rates& rates, const Convention& convention) {
    Point point;
    for (std::size_t state = 0; state < rates.stateCount; ++state) {
        const std::size_t observed = rates.observed[state];
        point.extinction[state] = 1 - convention.sampling[observed];
        point.logD[state] =
            species.known[1 - observed] > 0 ? logZero : std::log(convention.sampling[observed]);
    }
    return point;
}

/// What the rest of the tree would be given by the subtree of `node`.
Point atNode(const DataSet& data, NodeIndex node, const Rates& rates, const Convention& convention,
             const Workers& workers) {
    const Tree& tree = data.tree;
    std::vector<Tree::Node> nodes;
    std::vector<Composition> compositions;
    for (NodeIndex below = node; below < tree.subtreeEnd(node); ++below) {
        // A root must be older than its tips.
        const double age =
            below == node ? std::max(tree.age(node), 1e-12 * tree.rootAge()) : tree.age(below);
        nodes.push_back({below == node ? noNode : tree.parent(below) - node, age, {}});
        compositions.push_back(data.compositions[below]);
    }
    const RootValues root =
        Likelihood({Tree(std::move(nodes)), std::move(compositions)}, convention)
            .rootValues(rates, workers);
    Point point{.logD = root.logD};
    std::ranges::transform(root.logSurvival, point.extinction.begin(),
                           [](double logSurvival) { return -std::expm1(logSurvival); });
    return point;
}

/// Eq. 1, one point at a time so that D can be rescaled.
Point advanced(const Point& from, double time, const Rates& rates) {
    namespace odeint = boost::numeric::odeint;
    using Values = std::array<double, 2 * maxStateCount>; // E, then D.
    const double logScale = highest(from.logD, rates);
    Values values{};
    for (std::size_t i = 0; i < rates.stateCount; ++i) {
        values[i] = from.extinction[i];
        values[maxStateCount + i] = std::exp(from.logD[i] - logScale);
    }
    const auto slopes = [&](const Values& now, Values& slope, double /*time*/) {
        slope.fill(0);
        for (std::size_t i = 0; i < rates.stateCount; ++i) {
            const std::size_t d = maxStateCount + i;
            slope[i] = (rates.mu[i] - rates.lambda[i] * now[i]) * (1 - now[i]);
            slope[d] = (rates.lambda[i] * (2 * now[i] - 1) - rates.mu[i]) * now[d];
            for (std::size_t j = 0; j < rates.stateCount; ++j) {
                slope[i] += rates.q[i][j] * (now[j] - now[i]);
                slope[d] += rates.q[i][j] * (now[maxStateCount + j] - now[d]);
            }
        }
    };
    if (time > 0) {
        odeint::integrate_times(
            odeint::make_controlled<odeint::runge_kutta_dopri5<Values>>(1e-14, 1e-9), slopes,
            values, std::array{0.0, time}, time, [](const Values&, double) {});
    }
    Point to;
    for (std::size_t i = 0; i < rates.stateCount; ++i) {
        to.extinction[i] = values[i];
        to.logD[i] = std::log(std::max(values[maxStateCount + i], 0.0)) + logScale;
    }
    return to;
}

std::vector<StateVector> roughLogD(std::vector<StemClade> clades, const Rates& rates,
                                   const Convention& convention, const Workers& workers) {
    std::vector<StateVector> logD;
    std::ranges::transform(
        CladeSolver(std::move(clades)).roughProbabilities({rates, convention.sampling}, workers),
        std::back_inserter(logD), &CladeProbability::logD);
    return logD;
}

} // namespace

BranchCurves branchCurves(const DataSet& data, NodeIndex node, const Rates& rates,
                          const Convention& convention, const Workers& workers) {
    const Tree& tree = data.tree;
    const Composition& composition = data.compositions[node];
    const double step = (tree.age(tree.parent(node)) - tree.age(node)) / (pointCount - 1);
    BranchCurves curves{{tree.age(node)}, {}, {}};
    std::vector<Point> points{tree.isTip(node) ? atPresent(composition, rates, convention)
                                               : atNode(data, node, rates, convention, workers)};
    std::vector<StemClade> stems;
    while (points.size() < pointCount) {
        workers.throwIfStopped();
        points.push_back(advanced(points.back(), step, rates));
        curves.ages.push_back(curves.ages.back() + step);
        stems.push_back({composition, curves.ages.back()});
    }
    if (tree.isTip(node) && composition.isClade()) {
        points.front().logD.fill(logZero);
        for (std::size_t index = 1;
             const StateVector& logD : roughLogD(stems, rates, convention, workers)) {
            points[index++].logD = logD;
        }
    }
    StateVector tops{};
    tops.fill(logZero);
    for (const Point& point : points) {
        std::ranges::transform(tops, point.logD, tops.begin(), std::ranges::max);
    }
    curves.logScale = highest(tops, rates);
    for (Point& point : points) {
        std::ranges::transform(point.logD, point.logD.begin(),
                               [&](double logD) { return std::exp(logD - curves.logScale); });
        curves.extinction.push_back(point.extinction);
        curves.descendants.push_back(point.logD);
    }
    return curves;
}

CompositionMap compositionMap(const StemClade& clade, const Rates& rates,
                              const Convention& convention, const Workers& workers) {
    // One series gives all small clades at once; each large one needs a contour of its own.
    const int reach = std::clamp(3 * clade.composition.richness / 2, 10, maxCladeRichness / 3);
    const int side = reach < 30 ? reach + 1 : 16;
    const int step = (reach + side - 2) / (side - 1);
    std::vector<StemClade> cells;
    for (int cell = 1; cell < side * side; ++cell) {
        const std::array known{cell / side * step, cell % side * step};
        cells.push_back({{known[0] + known[1], known}, clade.stemAge});
    }
    std::vector<StateVector> logProbabilities = roughLogD(cells, rates, convention, workers);
    StateVector none = advanced(atPresent({}, rates, convention), clade.stemAge, rates).extinction;
    std::ranges::transform(none, none.begin(),
                           [](double extinction) { return std::log(extinction); });
    logProbabilities.insert(logProbabilities.begin(), none);
    return {step, static_cast<std::size_t>(side), std::move(logProbabilities)};
}

} // namespace cladewise
