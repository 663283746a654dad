#include "ui/panels/lab/simulation_form.h"

#include "core/simulation/birth_death.h"
#include "ui/figures/term.h"
#include "ui/panels/bindings.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace cladewise {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(cladewise::SimulationForm)
};

QComboBox* modelChoice(Document& document) {
    QStringList titles;
    for (const ModelKind model : modelKinds) {
        titles << QString::fromLatin1(titleOf(model));
    }
    return boundChoice(
        document,
        {Text::tr("True model"),
         Text::tr("All but BiSSE have hidden classes, which change the rates but cannot be seen."),
         [=](const Project& project) {
             return Choices{titles, static_cast<qsizetype>(project.lab.simulation.rates.model)};
         },
         [](Project& project, const Choices& chosen) {
             ModelRates& rates = project.lab.simulation.rates;
             const ModelKind model = modelKinds.at(static_cast<std::size_t>(chosen.current));
             rates = model == rates.model ? rates : ModelRates::usual(model);
         }});
}

QLayout* rateGrid(Document& document) {
    auto* grid = new QGridLayout;
    grid->setSpacing(6);
    for (std::size_t rate = 0; rate < maxParameterCount; ++rate) {
        auto* label = new QLabel;
        NumberEdit* edit = boundNumber(
            document, {.min = 0, .max = 1e9},
            {Text::tr("True rate"),
             {},
             [=](const Project& project) {
                 const std::vector<double>& parameters = project.lab.simulation.rates.parameters;
                 return rate < parameters.size() ? parameters[rate] : 0;
             },
             [=](Project& project, double value) {
                 if (std::vector<double>& parameters = project.lab.simulation.rates.parameters;
                     rate < parameters.size()) {
                     parameters[rate] = value;
                 }
             }});
        const auto place = static_cast<int>(rate);
        grid->addWidget(label, place / 2, place % 2 * 2, Qt::AlignRight);
        grid->addWidget(edit, place / 2, place % 2 * 2 + 1);
        const auto refresh = [=, &document] {
            const std::vector<Quantity>& parameters =
                parametersOf(document.project().lab.simulation.rates.model);
            if (rate < parameters.size()) {
                const Term term(parameters[rate]);
                label->setText(term.symbol());
                edit->setAccessibleName(Text::tr("True %1").arg(term.symbol()));
                edit->setToolTip(term.meaning());
            }
            // Showing a widget that has no parent yet would make it a window.
            for (QWidget* widget : std::initializer_list<QWidget*>{label, edit}) {
                if (rate >= parameters.size() || widget->parentWidget() != nullptr) {
                    widget->setVisible(rate < parameters.size());
                }
            }
        };
        follow(document, edit, refresh);
    }
    return grid;
}

NumberEdit* boundPercent(Document& document, double least, const QString& name,
                         const QString& explanation, double KnowledgeLoss::* share) {
    return boundNumber(document, {.min = 100 * least, .max = 100},
                       {name, explanation,
                        [=](const Project& project) { return 100 * (project.lab.loss.*share); },
                        [=](Project& project, double percent) {
                            project.lab.loss.*share = std::max(percent / 100, least);
                        }});
}

void addNamedRow(QFormLayout& fields, QWidget* field) {
    fields.addRow(field->accessibleName(), field);
}

} // namespace

QLayout* simulationForm(Document& document) {
    QFormLayout* fields = form();
    fields->addRow(headingLabel(Text::tr("The truth")));
    addNamedRow(*fields, modelChoice(document));
    fields->addRow(rateGrid(document));

    NumberEdit* species = boundNumber(
        document, {.min = 2, .max = maxSimulatedSpecies, .whole = true},
        memberSetting<double>(
            Text::tr("Living species"), Text::tr("The tree grows until it has this many."),
            [](auto& project) -> auto& { return project.lab.simulation.species; }));
    NumberEdit* age = boundOptionalNumber(
        document, {.min = 1e-9, .max = 1e12},
        memberSetting<std::optional<double>>(
            Text::tr("Or crown age"),
            Text::tr("If it is given, the tree grows for this long from its first split instead."),
            [](auto& project) -> auto& { return project.lab.simulation.age; }));
    follow(document, species,
           [=, &document] { species->setEnabled(!document.project().lab.simulation.age); });
    addNamedRow(*fields, species);
    addNamedRow(*fields, age);

    auto* another = new QPushButton(Text::tr("Another Tree"));
    another->setToolTip(Text::tr("The same rates, with the next seed"));
    QObject::connect(another, &QPushButton::clicked, &document, [&document] {
        document.change(Text::tr("Another Tree"),
                        [](Project& project) { ++project.lab.simulation.seed; });
    });
    fields->addRow(
        Text::tr("Seed"),
        row({boundSeed(document,
                       [](auto& project) -> auto& { return project.lab.simulation.seed; }),
             another}));
    return fields;
}

QLayout* lossForm(Document& document) {
    QFormLayout* fields = form();
    fields->addRow(headingLabel(Text::tr("What is known")));
    addNamedRow(
        *fields,
        boundPercent(
            document, KnowledgeLoss::leastCompleteness, Text::tr("Species placed (%)"),
            Text::tr("The tips of the skeletal tree, or the exemplars of the unresolved clades."),
            &KnowledgeLoss::completeness));
    addNamedRow(*fields, boundPercent(document, 0, Text::tr("States unknown (%)"),
                                      Text::tr("Each species' state is hidden with this chance."),
                                      &KnowledgeLoss::hiddenStates));
    return fields;
}

} // namespace cladewise
