#include "app/commands.h"
#include "app/common_options.h"
#include "app/option_values.h"
#include "app/output.h"
#include "app/rate_options.h"
#include "app/save_options.h"
#include "core/analysis/lab/experiment.h"
#include "core/data/tally.h"
#include "core/formats/output_file.h"
#include "core/simulation/birth_death.h"

#include <QFile>

#include <algorithm>
#include <functional>

namespace cladewise {
namespace {

class SimulateCommand : public Command {
public:
    const char* name() const override { return "simulate"; }
    QString help() const override {
        return CommandLine::tr("A tree and its trait, from known rates.");
    }

    void addOptions(const Options& options) override {
        addRunOptions(options, run_);
        rates_.addTo(
            options,
            CommandLine::tr("The true rates. Default: the paper's, with lambda1 twice lambda0."));
        const Option species =
            options.count("--species", settings_.species, 2, maxSimulatedSpecies,
                          CommandLine::tr("Grow to this many living species. Default: 200."));
        options
            .number("--age", "T", settings_.age, 1e-300, 1e300,
                    CommandLine::tr("Grow to this crown age instead."))
            .excludes(species);
        options.value(
            "--root", "P0,P1", [this](const std::string& text) { readRoot(text); },
            CommandLine::tr("Weights of the first lineage's state. Default: equilibrium."));
        options
            .text("--out", "DIR", folder_,
                  CommandLine::tr("Where to write tree.nwk and states.csv."))
            .required();
        options.flag("--overwrite", save_.overwrites, CommandLine::tr("Replace files that exist."));

        const Options loss = options.section(CommandLine::tr("Loss of knowledge"));
        const auto addLoss = [&](const char* name, Knowledge kind, const QString& help) {
            return loss.number(
                name, "SHARE", KnowledgeLoss::leastCompleteness, 1,
                [this, kind](double share) {
                    kind_ = kind;
                    loss_.completeness = share;
                },
                help);
        };
        const Option skeletal =
            addLoss("--skeletal", Knowledge::Skeletal,
                    CommandLine::tr("Keep this share of the species, at random."));
        addLoss(
            "--unresolved", Knowledge::Unresolved,
            CommandLine::tr(
                "Keep this share as exemplars, and write the clades of the rest to clades.csv."))
            .excludes(skeletal);
        loss.number("--hide-states", "SHARE", loss_.hiddenStates, 0, 1,
                    CommandLine::tr("Make each species' state unknown with this probability."));
    }

    ExitStatus run(const QStringList& /*arguments*/) const override {
        SimulationSettings settings = settings_;
        settings.rates = rates_.rates().value_or(ModelRates());
        settings.seed = run_.chooseSeed();
        const QString folder = QString::fromStdString(folder_);
        const QStringList paths{folder + QStringLiteral("/tree.nwk"),
                                folder + QStringLiteral("/states.csv"),
                                folder + QStringLiteral("/clades.csv")};
        std::ranges::for_each(paths, std::bind_front(&SaveOptions::requireAbsent, &save_));

        const DataSet complete = simulate(settings, Workers());
        const KnownTree known = knownTree(complete, kind_, loss_, settings.seed);
        const std::map<QString, QByteArray> files = dataFilesOf(known.data);
        replaceFiles(folder, files);
        for (const QString& path :
             paths) { // A table of an earlier tree would be misread as this one's.
            if (!files.contains(path.section(u'/', -1))) {
                QFile::remove(path);
            }
        }
        report(settings, complete, known);
        return Success;
    }

private:
    void readRoot(const std::string& text) {
        Convention convention;
        parseRoot(text, convention);
        if (convention.root == RootRule::FitzJohn) {
            throw UsageError(
                CommandLine::tr("A simulation's --root is flat, equilibrium or P0,P1."));
        }
        if (convention.root != RootRule::Equilibrium) {
            settings_.rootWeights = convention.rootWeights;
        }
    }

    void report(const SimulationSettings& settings, const DataSet& complete,
                const KnownTree& known) const {
        const Tally all = tally(complete.tree, complete.compositions);
        if (run_.json) {
            QJsonObject json;
            json[u"species"] = all.species;
            json[u"state_counts"] = QJsonArray{all.known[0], all.known[1]};
            json[u"root_age"] = complete.tree.rootAge();
            json[u"tips"] = static_cast<double>(known.data.tree.tipCount());
            json[u"sampling"] = QJsonArray{known.sampling[0], known.sampling[1]};
            json[u"seed"] = QString::number(settings.seed);
            printJson(json);
            return;
        }
        printLine(
            CommandLine::tr("%1 species, %2 of them in state 1, with a crown age of %3. Seed %4.")
                .arg(complete.tree.tipCount())
                .arg(all.known[1], 0, 'f', 0)
                .arg(complete.tree.rootAge())
                .arg(settings.seed));
        printLine(
            CommandLine::tr("Wrote a tree of %1 tips to %2.")
                .arg(QString::number(known.data.tree.tipCount()), QString::fromStdString(folder_)));
        if (kind_ == Knowledge::Skeletal) {
            printLine(CommandLine::tr("Analyse it with --sampling %1,%2")
                          .arg(known.sampling[0])
                          .arg(known.sampling[1]));
        }
    }

    RunOptions run_;
    RateOptions rates_;
    SimulationSettings settings_;
    Knowledge kind_ = Knowledge::Complete;
    KnowledgeLoss loss_;
    std::string folder_;
    SaveOptions save_;
};

} // namespace

std::shared_ptr<Command> simulateCommand() {
    return std::make_shared<SimulateCommand>();
}

} // namespace cladewise
