#pragma once

#include "app/data_options.h"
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

/// What every command that analyses data takes.
struct CommonOptions : RunOptions {
    DataOptions data;
    Convention convention;
    ModelKind model = ModelKind::Bisse;
    Constraints constraints;
};

/// How much of the model a command leaves to the user.
enum class ModelChoice : std::uint8_t { AnyModel, BisseOnly, None };

void addRunOptions(const Options& options, RunOptions& run);
void addCommonOptions(const Options& options, CommonOptions& common, ModelChoice choice);

} // namespace cladewise
