#pragma once

#include "core/analysis/model_table.h"
#include "core/analysis/profile.h"
#include "ui/document/document.h"
#include "ui/figures/plot.h"
#include "ui/jobs/computation.h"

#include <cstdint>

namespace cladewise {

enum class FitTask : std::uint8_t { Estimate, Models, Surface };

/// All that the result of a FitTask depends on.
struct FitRequest {
    Study study;
    FitOptions options;
    SurfaceOptions surface;

    bool operator==(const FitRequest&) const = default;
};

struct Estimate {
    Fit fit;
    std::vector<ProfileInterval> intervals; ///< Empty until they follow.
};

/// Maximises a document's likelihood, and remembers what each result was computed from.
class Fitter : public QObject {
    Q_OBJECT

public:
    explicit Fitter(const Document& document);

    bool canStart() const { return document_.isPrepared() && document_.obstacle().isEmpty(); }
    void start(FitTask task);
    Computation& computation(FitTask task) {
        return states_.at(static_cast<std::size_t>(task)).computation;
    }

    /// What the task's result came from, if it has one.
    const std::optional<FitRequest>& source(FitTask task) const {
        return states_.at(static_cast<std::size_t>(task)).source;
    }
    bool isOutdated(FitTask task) const { return source(task) && source(task) != request(task); }

    const std::optional<Estimate>& estimate() const { return estimate_; }
    const ModelTable& models() const { return models_; }
    const Plot& surface() const { return surface_; }

signals:
    /// A task began or ended.
    void changed();
    void failed(const QString& message);

private:
    struct TaskState {
        std::optional<FitRequest> source;
        Computation computation;
    };
    using Data = std::shared_ptr<const DataSet>;

    FitRequest request(FitTask task) const;
    void setSource(FitTask task, const FitRequest& request);
    Computation::Task estimating(const Data& data, const FitRequest& request);
    Computation::Task profiling(const Data& data, const FitOptions& options, const Fit& fit);
    Computation::Task comparing(const Data& data, const FitRequest& request);
    Computation::Task mapping(const Data& data, const FitRequest& request);

    const Document& document_;
    std::optional<Estimate> estimate_;
    ModelTable models_;
    Plot surface_;
    std::array<TaskState, 3> states_;
};

} // namespace cladewise
