#include "ui/panels/lab/power_page.h"

#include "core/analysis/lab/power_files.h"
#include "core/simulation/birth_death.h"
#include "ui/charts/workspace_figures.h"
#include "ui/panels/bindings.h"
#include "ui/panels/on_screen.h"
#include "ui/panels/task_button.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/question.h"

#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QRegularExpression>

#include <algorithm>
#include <functional>
#include <ranges>

namespace cladewise {
namespace {

constexpr std::size_t mostPlots = 9;

QString describeRates(const ModelRates& rates) {
    QStringList parts;
    for (std::size_t rate = 0; rate < rates.parameters.size(); ++rate) {
        parts << QStringLiteral("%1\u00A0=\u00A0%2")
                     .arg(Labels::symbol(rates.model, rate),
                          QLocale().toString(rates.parameters[rate], 'g', 3));
    }
    return parts.join(u"; ");
}

Setting<QString> levelSetting() {
    return {PowerPage::tr("Species placed (%)"),
            PowerPage::tr("The levels of completeness to try, with spaces between them. Each is "
                          "analysed as a skeletal tree and with unresolved clades."),
            [](const Project& project) {
                QStringList words;
                for (const double level : project.lab.power.levels) {
                    words << QLocale().toString(100 * level);
                }
                return words.join(u"  ");
            },
            [](Project& project, const QString& text) {
                // A comma before one digit is a decimal one.
                QStringList words = text.split(
                    QRegularExpression(QStringLiteral(R"([\s;%]+|,(?!\d\b))")), Qt::SkipEmptyParts);
                std::ranges::for_each(words, [](QString& word) { word += u'%'; });
                project.lab.power.levels = parseLevels(words).value_or(project.lab.power.levels);
            }};
}

} // namespace

PowerPage::PowerPage(Document& document, Lab& lab, const Runner& runner)
    : document_(document), lab_(lab), runner_(runner), figure_(new QComboBox),
      legend_(new LegendView), grid_(new QGridLayout) {
    figure_->setAccessibleName(tr("Figure"));
    for (const PowerFigure figure : powerFigures) {
        figure_->addItem(PowerPlots::title(figure));
    }
    auto* canvas = new QWidget;
    auto* layout = new QVBoxLayout(canvas);
    layout->setContentsMargins(12, 8, 12, 4);
    QHBoxLayout* bar = row({figure_, legend_});
    bar->setStretch(1, 1);
    layout->addLayout(bar);
    layout->addLayout(grid_, 1);
    grid_->setSpacing(0);
    while (views_.size() < mostPlots) {
        views_.emplace_back(new PlotView)->setParent(canvas);
    }
    layOutPage(this, makeSettings(), canvas);
    connect(figure_, &QComboBox::currentIndexChanged, this, &PowerPage::showPlots);
    new OnScreen(lab, this, [this] { showPlots(); });
}

QLayout* PowerPage::makeRateChoices() {
    const auto button = [this](const QString& text, const QString& tip,
                               const std::function<void(Project&)>& edit) {
        auto* made = new QPushButton(text);
        made->setToolTip(plainToolTip(tip));
        connect(made, &QPushButton::clicked, this,
                [=, this] { document_.change(tr("Set the Rates of the Power Study"), edit); });
        return made;
    };
    QPushButton* paper = button(tr("The Paper's"),
                                tr("Its study of 500 species, with equal and unequal speciation."),
                                [](Project& project) { project.lab.power = {}; });
    QPushButton* lab =
        button(tr("The Lab's"), tr("The rates and size under Grow."), [](Project& project) {
            project.lab.power.rateSets = {project.lab.simulation.rates};
            project.lab.power.species =
                std::max(project.lab.simulation.species, PowerRequest::fewestSpecies);
        });
    QPushButton* fitted =
        button(tr("My Estimates"),
               tr("The medians of your latest posterior, and the size of your group. Could data "
                  "like yours detect such an effect?"),
               [this](Project& project) {
                   imitate(*runner_.lastFinished(), document_.prepared()->data, project.lab.power);
               });
    const auto enable = [=, this] {
        fitted->setEnabled(runner_.lastFinished() && document_.isPrepared() &&
                           runner_.lastFinished()->request.study ==
                               RunRequest::of(document_.project()).study);
    };
    new OnScreen(document_, fitted, enable);
    connect(&runner_.job(), &McmcJob::reported, fitted, enable);
    return row({paper, lab, fitted, nullptr});
}

QLayout* PowerPage::makeSettings() {
    QLabel* rates = textLabel();
    follow(document_, rates, [=, this] {
        QStringList sets;
        std::ranges::transform(document_.project().lab.power.rateSets, std::back_inserter(sets),
                               describeRates);
        rates->setText(sets.join(u"\n\n"));
    });
    QFormLayout* fields = form();
    const std::array<QWidget*, 4> numbers{
        boundNumber(document_,
                    {.min = PowerRequest::fewestSpecies, .max = maxSimulatedSpecies, .whole = true},
                    memberSetting<double>(
                        tr("Species"), tr("In each complete tree."),
                        [](auto& project) -> auto& { return project.lab.power.species; })),
        boundNumber(
            document_, {.min = 1, .max = PowerRequest::mostTrees, .whole = true},
            memberSetting<double>(tr("Trees"), tr("For each set of rates."),
                                  [](auto& project) -> auto& { return project.lab.power.trees; })),
        boundText(document_, levelSetting()),
        boundSeed(document_, [](auto& project) -> auto& { return project.lab.power.seed; })};
    for (QWidget* field : numbers) {
        fields->addRow(field->accessibleName(), field);
    }
    auto* run = new TaskButton(lab_.powerStudy(), tr("Run the Study"), [this] { start(); });
    setRole(run, "primary");
    QLabel* progress = hintLabel();
    follow(lab_, progress, [=, this] { progress->setText(status()); });
    follow(document_, progress, [=, this] { progress->setText(status()); });

    auto* settings = new QVBoxLayout;
    settings->addWidget(headingLabel(tr("True rates")));
    settings->addLayout(makeRateChoices());
    settings->addWidget(rates);
    settings->addWidget(headingLabel(tr("The study")));
    settings->addLayout(fields);
    settings->addLayout(row({run, nullptr}));
    settings->addWidget(progress);
    settings->addStretch();
    return settings;
}

void PowerPage::start() {
    const auto& results = lab_.power();
    if (!results || results->adaptedTo(document_.project().lab.power).outcomes.size() ==
                        results->outcomes.size()) {
        lab_.startPowerStudy();
        return;
    }
    ask(window(), tr("Replace the power study?"),
        tr("A project holds one, and the results so far are for other settings."),
        {{tr("&Replace"), QMessageBox::DestructiveRole, [this] { lab_.startPowerStudy(); }}});
}

QString PowerPage::status() const {
    const auto& results = lab_.power();
    const PowerRequest& request = document_.project().lab.power;
    if (!results) {
        return tr("%Ln posterior(s) to compute. The figures form as they come. You can stop at any "
                  "time, and go on later, even from a saved project.",
                  nullptr, static_cast<int>(casesOf(request).size()));
    }
    if (results->request != request) {
        return tr("The figures are of a study with other settings.");
    }
    const auto unconverged = std::ranges::count(results->outcomes | std::views::values, false,
                                                &PowerOutcome::hasConverged);
    const QString done = tr("%L1 of %L2 posteriors are done.")
                             .arg(results->outcomes.size())
                             .arg(casesOf(request).size());
    return unconverged == 0 ? done : done + u' ' + tr("Not converged: %L1.").arg(unconverged);
}

void PowerPage::showPlots() {
    const PowerFigure figure = powerFigures.at(static_cast<std::size_t>(figure_->currentIndex()));
    const PlotSheet sheet = PowerPlots::sheet(
        lab_.power() ? *lab_.power() : PowerResults{document_.project().lab.power}, figure,
        Style::onScreen());
    legend_->setLegend(sheet.legend);
    for (int place = 0; PlotView * view : views_) {
        grid_->removeWidget(view);
        if (place < std::ssize(sheet.plots)) {
            grid_->addWidget(view, place / sheet.columns, place % sheet.columns);
        }
        view->setVisible(place++ < std::ssize(sheet.plots));
    }
    queue_.show(sheet.plots, views_);
}

ExportOffers PowerPage::offers() const {
    const std::shared_ptr<const PowerResults> results = lab_.power();
    if (!results || results->outcomes.empty()) {
        return {};
    }
    ExportOffers offers{
        {tr("Table of the Power Study"),
         QStringLiteral("power"),
         {},
         [=](const QString& path) { return tableBytes(powerTable(*results), path); },
         tableFilters()}};
    for (const PowerFigure figure : powerFigures) {
        offers.push_back(
            {PowerPlots::title(figure), PowerPlots::keyword(figure),
             [=](const FigureFormat& format) { return powerFigure(*results, figure, format); }});
    }
    return offers;
}

} // namespace cladewise
