#pragma once

#include "core/analysis/posterior.h"
#include "core/analysis/run_control.h"
#include "core/base/progress_counter.h"
#include "core/data/data_set.h"
#include "core/inference/constraints.h"
#include "core/inference/prior.h"
#include "core/inference/sampler_kind.h"
#include "core/likelihood/convention.h"

#include <QString>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace cladewise {

/// The paper's prior for every rate: mean 2 ln(n) / root age, where n counts clade members and,
/// through the sampling fractions, the unsampled species.
Prior defaultPrior(const DataSet& data, const Convention& convention);

/// One prior for several data sets: the average of their means.
Prior defaultPrior(std::span<const DataSet> dataSets, const Convention& convention);

/// For each of a model's parameters, in its order. Entries past its last are unset.
using RatePriors = std::array<std::optional<Prior>, maxParameterCount>;

struct McmcOptions {
    Convention convention;
    ModelKind model = ModelKind::Bisse;
    RatePriors priors;       ///< Unset means defaultPrior().
    Constraints constraints; ///< Tied rates take the prior of the first of them.
    SamplerKind sampler = SamplerKind::Adaptive;
    std::size_t chains = 4;           ///< For each data set.
    double targetEss = 1000;          ///< Run until converged, with this ESS for every rate.
    std::optional<std::size_t> steps; ///< If set, keep this many draws a chain instead.
    std::uint64_t seed = 1;
    std::size_t threads = 0; ///< 0 means all cores. The draws do not depend on it.

    std::size_t parameterCount() const { return parametersOf(model).size(); }

    bool operator==(const McmcOptions&) const = default;
};

/// The prior of each rate, with the default where `options` have none.
std::vector<Prior> priorsOf(std::span<const DataSet> dataSets, const McmcOptions& options);

struct McmcState;

struct McmcProgress {
    bool warmingUp = true;
    double fraction = 0;               ///< Of the whole run. An estimate, so it can fall.
    std::optional<double> secondsLeft; ///< Once it can be estimated.
};

/// Called from worker threads, one call at a time. Keep it brief: workers wait for it.
class McmcObserver {
public:
    virtual ~McmcObserver() = default;

    /// Warm-up draws are only a preview; a chain's kept draws all come after them.
    virtual void drawn(std::size_t chain, const Draw& draw, bool warmingUp) = 0;
    virtual void progressed(const McmcProgress& progress) = 0;

    /// For checkpoints. reached() is called at the end of the run, and after progressed() whenever
    /// wantsState() is true. Every draw that the state counts has been reported, and no other.
    virtual bool wantsState() const { return false; }
    virtual void reached(const McmcState& /*state*/) {}
};

/// For a job that wants only the run's result and how far it has come.
class FractionObserver : public McmcObserver {
public:
    explicit FractionObserver(ProgressCallback report) : report_(std::move(report)) {}

    void drawn(std::size_t /*chain*/, const Draw& /*draw*/, bool /*warmingUp*/) override {}
    void progressed(const McmcProgress& progress) override { report_(progress.fraction); }

private:
    ProgressCallback report_;
};

enum class McmcEnding : std::uint8_t { Converged, NotConverged, Stopped, Failed };

struct McmcResult {
    Chains chains;
    PosteriorSummary summary;
    McmcEnding ending;
    QString message; ///< How the run ended, and what to do about it, in a sentence for users.
    /// The summary rests on one draw in this many. Above 1 only for a long run that was stopped,
    /// which must return at once.
    std::size_t stride = 1;
};

/// Samples a model's posterior. Blocks until the run ends; however it ends, the draws so far are
/// returned. `data` must be fully bifurcating.
McmcResult runMcmc(const DataSet& data, const McmcOptions& options, RunControl& control,
                   McmcObserver& observer);

/// Samples each data set's posterior with `options.chains` chains of one length, so that the draws
/// pool equally. The target ESS is for the pool.
McmcResult runMcmc(std::span<const DataSet> dataSets, const McmcOptions& options,
                   RunControl& control, McmcObserver& observer);

} // namespace cladewise
