#pragma once

#include "app/command_line.h"
#include "core/analysis/lab/model_rates.h"

namespace cladewise {

/// --model, --constrain and --rates, for the commands that simulate.
class RateOptions {
public:
    /// Returns --rates.
    Option addTo(const Options& options, const QString& helpOfRates);

    /// Nothing without --rates. Throws UsageError if another of the options came without it.
    std::optional<ModelRates> rates() const;

private:
    ModelKind model_ = ModelKind::Bisse;
    std::string constraints_;
    std::optional<ModelRates> rates_;
};

} // namespace cladewise
