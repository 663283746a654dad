#include "app/rate_options.h"

#include "app/common_options.h"
#include "app/option_values.h"
#include "core/analysis/constraint_text.h"

namespace cladewise {

Option RateOptions::addTo(const Options& options, const QString& helpOfRates) {
    addModelOption(options, model_, ModelChoice::AnyModel);
    options.text("--constrain", "NAME=NAME|X,...", constraints_,
                 CommandLine::tr("Tie or fix rates, which --rates may then leave out."));
    const auto read = [this](const std::string& text) {
        const Model model(model_);
        rates_ = {
            model_,
            parseRates(text, model, parseConstraints(QString::fromStdString(constraints_), model))};
    };
    return options.value("--rates", "NAME=X,...", read, helpOfRates);
}

std::optional<ModelRates> RateOptions::rates() const {
    if (!rates_ && (model_ != ModelKind::Bisse || !constraints_.empty())) {
        throw UsageError(CommandLine::tr("--model and --constrain need --rates."));
    }
    return rates_;
}

} // namespace cladewise
