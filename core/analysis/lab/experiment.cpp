#include "core/analysis/lab/experiment.h"

#include "core/analysis/checked_likelihood.h"
#include "core/analysis/data_export.h"
#include "core/likelihood/root.h"
#include "core/simulation/birth_death.h"
#include "core/simulation/incomplete_knowledge.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace cladewise {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Experiment)
};

constexpr QStringView treeName = u"tree.nwk";
constexpr QStringView statesName = u"states.csv";

enum class Stream : std::uint8_t { Growth, States, Tips };

RandomEngine streamOf(std::uint64_t seed, Stream stream) {
    return randomStream(seed, static_cast<std::uint64_t>(stream));
}

TreeGoal goalOf(const SimulationSettings& settings, const Rates& rates) {
    TreeGoal goal{.end = TreeGoal::Species{settings.species}};
    const Convention root{.root = settings.rootWeights ? RootRule::Given : RootRule::Equilibrium,
                          .rootWeights = settings.rootWeights.value_or(std::array{1.0, 1.0})};
    std::ranges::transform(logRootWeights({}, rates, root), goal.startWeights.begin(),
                           [](double logWeight) { return std::exp(logWeight); });
    if (settings.age) {
        goal.end = TreeGoal::Age{*settings.age};
        goal.start = TreeGoal::Start::Crown;
    }
    return goal;
}

QString adviceOn(SimulationRefused::Cause cause) {
    switch (cause) {
    case SimulationRefused::Cause::Explodes:
        return Text::tr("These rates give more than %L1 species before that age. Lower the age or "
                        "the speciation rates, or grow to a number of species.")
            .arg(maxSimulatedSpecies);
    case SimulationRefused::Cause::DiesOut:
        return Text::tr("With these rates the tree always dies out or stops growing. Speciation "
                        "must exceed extinction in a state that lineages can reach.");
    case SimulationRefused::Cause::TooManyEvents:
        break;
    }
    return Text::tr("With these rates, extinctions or changes of state are too many for the growth "
                    "of the tree. Lower them, or ask for a smaller tree.");
}

} // namespace

DataSet simulate(const SimulationSettings& settings, const Workers& workers, History* history) {
    const Rates rates = settings.rates.rates();
    if (rates.lambda == StateVector{}) {
        throw AnalysisError(adviceOn(SimulationRefused::Cause::DiesOut));
    }
    RandomEngine random = streamOf(settings.seed, Stream::Growth);
    try {
        SimulatedTree tree = simulateTree(rates, goalOf(settings, rates), random, workers, history);
        if (history != nullptr && !history->hasExtinctLineages()) {
            *history = History(tree);
        }
        return observe(std::move(tree), rates);
    } catch (const SimulationRefused& refusal) {
        throw AnalysisError(adviceOn(refusal.cause()));
    }
}

KnownTree knownTree(const DataSet& complete, Knowledge kind, const KnowledgeLoss& loss,
                    std::uint64_t seed) {
    RandomEngine random = streamOf(seed, Stream::States);
    DataSet hidden = withHiddenStates(complete, loss.hiddenStates, random);
    random = streamOf(seed, Stream::Tips);
    if (kind == Knowledge::Skeletal) {
        SkeletalTree skeletal = skeletalTree(complete, hidden, loss.completeness, random);
        return {std::move(skeletal.data), skeletal.sampling};
    }
    return {kind == Knowledge::Complete ? std::move(hidden)
                                        : unresolvedTree(hidden, loss.completeness, random)};
}

QString keywordOf(Knowledge kind) {
    return QString::fromUtf16(
        std::array{u"complete", u"skeletal", u"unresolved"}.at(static_cast<std::size_t>(kind)));
}

QString titleOf(Knowledge kind) {
    return std::array{Text::tr("Complete tree"), Text::tr("Skeletal tree"),
                      Text::tr("Unresolved clades")}
        .at(static_cast<std::size_t>(kind));
}

std::map<QString, QByteArray> dataFilesOf(const DataSet& data) {
    std::map<QString, QByteArray> files{
        {treeName.toString(), treeBytes(std::array{outputTree(data)}, TreeFormat::Newick)}};
    for (const auto& [name, table] : {std::pair(statesName.toString(), stateTable(data)),
                                      {QStringLiteral("clades.csv"), cladeTable(data)}}) {
        if (!table.rows.empty()) {
            files[name] = tableBytes(table, name);
        }
    }
    return files;
}

Study studyOf(const DataSet& data, const ModelRates& truth, const QString& name) {
    Study study;
    study.truth = truth;
    for (const auto& [file, bytes] : dataFilesOf(data)) {
        const QString path = name + u'-' + file;
        if (file == treeName) {
            study.tree = treeFromBytes(bytes, path);
        } else {
            (file == statesName ? study.states : study.clades) = tableFromBytes(bytes, path);
        }
    }
    return study;
}

} // namespace cladewise
