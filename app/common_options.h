#pragma once

#include "app/data_options.h"
#include "core/analysis/project_file.h"
#include "core/inference/constraints.h"
#include "core/likelihood/convention.h"
#include "core/likelihood/model.h"

#include <cstddef>
#include <cstdint>
#include <optional>

namespace cladewise {

/// What every command takes.
struct RunOptions {
    bool json = false;
    std::size_t threads = 0;
    std::optional<std::uint64_t> seed;

    /// The seed that was given, or else a new one.
    std::uint64_t chooseSeed() const;
};

/// What every command that reads data takes.
struct ProjectOptions : RunOptions {
    DataOptions data;
    std::optional<ProjectFile> project;
    QString projectPath;
};

/// What every command that analyses data takes.
struct CommonOptions : ProjectOptions {
    Convention convention;
    ModelKind model = ModelKind::Bisse;
    Constraints constraints;
    bool hasOwnSampling = false;    ///< From an option, not from the project.
    bool hasOwnConstraints = false; ///< Likewise.

    /// With the sampling fractions that follow from species totals, if there are any.
    Convention
    conventionWith(const std::optional<std::array<double, observedStateCount>>& sampling) const;
    /// Throws UsageError if the constraints are a project's, and the model is not.
    void requireConstraintsOfModel() const;
};

/// Sets a command's defaults. It is called before any option is read, so options override them.
using ProjectDefaults = std::function<void(const Project&)>;

/// How much of the model a command leaves to the user.
enum class ModelChoice : std::uint8_t { AnyModel, BisseOnly, None };

void addModelOption(const Options& options, ModelKind& target, ModelChoice choice);
void addRunOptions(const Options& options, RunOptions& run);
void addProjectOptions(const Options& options, ProjectOptions& given,
                       const ProjectDefaults& defaults = {});
void addCommonOptions(const Options& options, CommonOptions& common, ModelChoice choice,
                      const ProjectDefaults& defaults = {});

} // namespace cladewise
