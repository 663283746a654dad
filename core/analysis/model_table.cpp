#include "core/analysis/model_table.h"

#include <boost/math/special_functions/gamma.hpp>

#include <algorithm>
#include <cmath>

namespace cladewise {
namespace {

/// Starts also from the estimates of the submodels nested in `row`, which must be fitted already.
Fit fitRow(const DataSet& data, FitOptions options, const ModelTable& table, const ModelRow& row,
           const std::stop_token& stop, const ProgressCallback& progress) {
    options.model = ModelKind::Bisse;
    options.constraints = row.submodel.constraints();
    std::vector<const Fit*> nested;
    for (const ModelRow& other : table) {
        if (&other != &row && other.submodel.constraints().nestedIn(options.constraints)) {
            nested.push_back(&other.fit);
            options.extraStarts.push_back(other.fit.rates);
        }
    }
    Fit fit = fitModel(data, options, stop, progress);
    for (const Fit* inner : nested) {
        if (inner->logLikelihood > fit.logLikelihood) { // The same peak, but for rounding.
            fit.rates = fit.peaks.front().rates = inner->rates;
            fit.logLikelihood = fit.peaks.front().logLikelihood = inner->logLikelihood;
        }
    }
    return fit;
}

void addWeights(ModelTable& table) {
    const double lowest = std::ranges::min(
        table | std::views::transform([](const ModelRow& row) { return row.fit.aic(); }));
    double total = 0;
    for (ModelRow& row : table) {
        row.deltaAic = row.fit.aic() - lowest;
        row.weight = std::exp(-row.deltaAic / 2);
        total += row.weight;
    }
    for (ModelRow& row : table) {
        row.weight /= total;
    }
}

} // namespace

LikelihoodRatioTest likelihoodRatioTest(const Fit& nested, const Fit& wider) {
    const double gain = std::max(wider.logLikelihood - nested.logLikelihood, 0.0);
    const std::size_t degrees = wider.freeCount - nested.freeCount;
    return {2 * gain, degrees, boost::math::gamma_q(static_cast<double>(degrees) / 2, gain)};
}

ModelTable fitSubmodels(const DataSet& data, const FitOptions& options, const std::stop_token& stop,
                        const ProgressCallback& progress) {
    ModelTable table(submodelCount);
    for (std::size_t index = 0; index < submodelCount; ++index) {
        table[index].submodel = submodels[index];
    }
    double done = 0;
    for (ModelRow& row : table | std::views::reverse) {
        row.fit = fitRow(data, options, table, row, stop, [&](double fraction) {
            if (progress) {
                progress((done + fraction) / submodelCount);
            }
        });
        ++done;
    }
    addWeights(table);
    for (ModelRow& row : table | std::views::drop(1)) {
        row.test = likelihoodRatioTest(row.fit, table.front().fit);
    }
    return table;
}

} // namespace cladewise
