#include "core/analysis/surface.h"

#include "core/analysis/constraint_text.h"
#include "core/analysis/likelihood_search.h"
#include "core/analysis/profile.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace cladewise {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Surface)
};

using RatePair = std::array<std::size_t, 2>;

/// Fixes every free rate but `axes` at its estimate.
Constraints withOthersFixed(Constraints constraints, const RatePair& axes, const Fit& fit) {
    for (const std::size_t parameter : constraints.freeParameters(fit.rates.size())) {
        if (parameter != axes[0] && parameter != axes[1]) {
            constraints.fix(parameter, fit.rates[parameter]);
        }
    }
    return constraints;
}

std::vector<double> evenlySpaced(const RateRange& range, std::size_t count) {
    std::vector<double> values(count);
    for (std::size_t index = 0; index < count; ++index) {
        values[index] = std::lerp(range.lower, range.upper,
                                  static_cast<double>(index) / static_cast<double>(count - 1));
    }
    return values;
}

/// ln L at each of `values` of `parameter`, with the rates that are still free refitted.
std::vector<double> profileAlong(const LikelihoodSearch& search, const Constraints& constraints,
                                 std::size_t parameter, const std::vector<double>& values,
                                 const std::vector<Peak>& peaks) {
    std::vector<Peak> cells(values.size(), Peak{peaks.front().rates, logZero});
    const auto improve = [&](std::size_t column, const std::vector<Peak>& starts) {
        Constraints here = constraints;
        here.fix(parameter, values[column]);
        Peak best = cells[column];
        for (const Peak& start : starts) {
            Peak moved = search.at(here, start.rates);
            best = moved.logLikelihood > best.logLikelihood ? std::move(moved) : best;
        }
        if (best.logLikelihood > cells[column].logLikelihood) {
            cells[column] = search.climb(here, best.rates, Precision::Rough);
        }
    };
    for (std::size_t column = 0; column < cells.size(); ++column) {
        std::vector<Peak> starts = peaks;
        if (column > 0) {
            starts.push_back(cells[column - 1]);
        }
        improve(column, starts);
    }
    // The way back carries a higher ridge to the cells that were passed before it was found.
    for (std::size_t column = cells.size() - 1; column > 0; --column) {
        improve(column - 1, {cells[column]});
    }
    std::vector<double> heights(cells.size());
    std::ranges::transform(cells, heights.begin(), &Peak::logLikelihood);
    return heights;
}

} // namespace

void checkSurfaceRates(const std::array<std::size_t, 2>& rates, const Constraints& constraints) {
    if (constraints.fixedValue(rates[0]) || constraints.fixedValue(rates[1]) ||
        constraints.leader(rates[0]) == constraints.leader(rates[1])) {
        throw ParameterError(
            Text::tr("A surface needs two different rates, neither fixed nor tied together."));
    }
}

LikelihoodSurface likelihoodSurface(const DataSet& data, const FitOptions& options, const Fit& fit,
                                    const SurfaceOptions& surface, const std::stop_token& stop,
                                    const ProgressCallback& progress) {
    checkSurfaceRates(surface.rates, options.constraints);
    const RatePair axes{options.constraints.leader(surface.rates[0]),
                        options.constraints.leader(surface.rates[1])};
    const Constraints constraints =
        surface.refitOthers ? options.constraints : withOthersFixed(options.constraints, axes, fit);
    const std::vector<Peak> peaks =
        surface.refitOthers ? fit.peaks : std::vector{fit.peaks.front()};
    const LikelihoodSearch search(data, options, stop);
    ProgressCounter counter(progress, axes.size() + surface.points);

    LikelihoodSurface result;
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        std::optional<RateRange> range = surface.ranges[axis];
        if (!range) {
            const ProfileInterval interval =
                profileInterval(search, constraints, peaks, axes[axis], 1.5 * jointRegionDrop);
            range = {interval.lower, interval.upper};
        }
        result.axes[axis] = evenlySpaced(*range, surface.points);
        counter.advance();
    }
    result.logLikelihood.resize(surface.points);
    search.workers().forEach(surface.points, [&](std::size_t row) {
        Constraints inRow = constraints;
        inRow.fix(axes[1], result.axes[1][row]);
        result.logLikelihood[row] = profileAlong(search, inRow, axes[0], result.axes[0], peaks);
        counter.advance();
    });
    return result;
}

} // namespace cladewise
