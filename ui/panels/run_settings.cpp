#include "ui/panels/run_settings.h"

#include "ui/panels/bindings.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>

namespace cladewise {

RunSettings::RunSettings(Document& document) {
    static constexpr std::size_t firstStepCount = 10'000;
    QComboBox* goal = boundChoice(
        document,
        {tr("Run until"),
         tr("The effective sample size (ESS) is how many independent draws the chains are worth."),
         [](const Project& project) {
             return Choices{{tr("every rate's ESS is"), tr("each chain's steps are")},
                            project.options.steps ? 1 : 0};
         },
         [](Project& project, const Choices& goals) {
             std::optional<std::size_t>& steps = project.options.steps;
             steps =
                 goals.current == 1 ? std::optional(steps.value_or(firstStepCount)) : std::nullopt;
         }});
    NumberEdit* length = boundNumber(
        document, {.min = 10, .max = 1e7, .whole = true},
        {tr("Length of the run"), tr("Warm-up comes first, and is neither counted nor kept."),
         [](const Project& project) {
             const McmcOptions& options = project.options;
             return options.steps ? static_cast<double>(*options.steps) : options.targetEss;
         },
         [](Project& project, double value) {
             if (project.options.steps) {
                 project.options.steps = static_cast<std::size_t>(value);
             } else {
                 project.options.targetEss = value;
             }
         }});
    NumberEdit* chains = boundNumber(
        document, {.min = 1, .max = 32, .whole = true},
        memberSetting<double>(
            tr("Chains"),
            tr("Independent searches from random starts. If they agree, they can be trusted."),
            [](auto& project) -> auto& { return project.options.chains; }));
    NumberEdit* seed =
        boundSeed(document, [](auto& project) -> auto& { return project.options.seed; });

    QComboBox* sampler = boundChoice(
        document, {tr("Sampler"),
                   tr("The first two sample the same posterior, the adaptive one far sooner. "
                      "Reversible jump averages over the eight choices of equal or different λ, μ "
                      "and q, in place of your constraints, and gives each a probability."),
                   [](const Project& project) {
                       QStringList samplers{tr("Adaptive"), tr("Slice (FitzJohn et al.)")};
                       if (project.options.model == ModelKind::Bisse) {
                           samplers << tr("Reversible jump over eight models");
                       }
                       return Choices{samplers, static_cast<qsizetype>(project.options.sampler)};
                   },
                   [](Project& project, const Choices& samplers) {
                       project.options.sampler = static_cast<SamplerKind>(samplers.current);
                   }});

    QFormLayout* layout = form(this);
    layout->addRow(sampler->accessibleName(), sampler);
    layout->addRow(goal->accessibleName(), row({goal, length}));
    layout->addRow(chains->accessibleName(),
                   row({chains, nullptr, new QLabel(seed->accessibleName()), seed}));
}

} // namespace cladewise
