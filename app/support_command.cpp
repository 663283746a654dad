#include "app/support_command.h"

#include "app/commands.h"
#include "app/drawing_program.h"
#include "app/fit_options.h"
#include "app/option_values.h"
#include "app/output.h"
#include "app/save_options.h"
#include "app/support_output.h"
#include "core/analysis/support/measure_support.h"
#include "core/analysis/support/support_export.h"
#include "core/analysis/thread_pool.h"
#include "core/formats/input_text.h"
#include "core/formats/matrix_file.h"
#include "core/formats/output_file.h"
#include "core/formats/tree_sample.h"

#include <algorithm>
#include <ranges>
#include <set>
#include <utility>

namespace cladewise {
namespace {

QStringList keywordsOf(auto&& measures) {
    QStringList keywords;
    std::ranges::transform(measures, std::back_inserter(keywords),
                           [](SupportMeasure measure) { return keywordOf(measure); });
    return keywords;
}

std::set<SupportMeasure> parseMeasures(const std::string& text) {
    const QStringList keywords = keywordsOf(supportMeasures);
    std::set<SupportMeasure> measures;
    for (const QString& word : parseList(text)) {
        const QString keyword = word.toLower().replace(u'-', u'_');
        const auto measure = keyword == u"popper"
                                 ? SupportMeasure::LogRatio
                                 : static_cast<SupportMeasure>(keywords.indexOf(keyword));
        if (measure < SupportMeasure::Sample) {
            measures.insert(followsFromLogRatio(measure) ? SupportMeasure::LogRatio : measure);
        } else if (keyword != u"none") {
            throw UsageError(
                CommandLine::tr("--measures takes none, or any of: %1, popper.")
                    .arg(keywordsOf(supportMeasures | std::views::filter(isComputed)).join(u", ")));
        }
    }
    return measures;
}

class SupportCommand : public Command {
public:
    explicit SupportCommand(SupportDrawer draw) : draw_(std::move(draw)) {}

    const char* name() const override { return "support"; }
    QString help() const override {
        return CommandLine::tr("Which clades to trust, and which to treat as unresolved.");
    }

    void addOptions(const Options& options) override {
        addProjectOptions(options, given_,
                          [this](const Project& project) { settings_ = project.support; });
        addMeasureOptions(options.section(CommandLine::tr("Support")));
        addLinkOptions(options.section(CommandLine::tr("On the dated tree")));
        const Options output = options.section(CommandLine::tr("Output"));
        const Option out = output.text(
            "--out", "DIR", folder_,
            CommandLine::tr(
                "Write the table of clades, the best trees, and a tree for each measure."));
        addFigureOption(
            output, figureSuffix_,
            CommandLine::tr(
                "Also draw the trees side by side, and optimal against expected support."))
            .needs(out);
        addSaveOptions(
            output, save_,
            CommandLine::tr(
                "Save a project with the results and, after --collapse-by, the new clades."));
    }

    ExitStatus run(const QStringList& arguments) const override {
        if (!figureSuffix_.isEmpty() && !draw_) {
            return runDrawingProgram(arguments);
        }
        ProjectFile file = projectFile();
        const SupportSettings& settings = file.project.support;
        requireUsable(settings);
        if (settings.request.matrix || settings.request.trees) {
            if (!file.support || file.support->request != settings.request) {
                file.support = measured(settings.request);
            }
        }
        QJsonObject json = file.support ? toJson(*file.support) : QJsonObject();
        if (file.support) {
            write(*file.support, file.project);
            given_.json ? warnIfUnconverged(*file.support)
                        : printSupport(*file.support, settings.outgroup);
        }
        // First too, so that the results outlast a collapse that is refused.
        save(file);
        if (collapses_) {
            json[u"collapse"] = collapse(file.project, file.support.get());
            save(file);
        }
        if (given_.json) {
            printJson(json);
        }
        return Success;
    }

private:
    void addMeasureOptions(const Options& options) {
        SupportRequest& request = settings_.request;
        options.text("--matrix", "FILE", matrixPath_,
                     CommandLine::tr("Characters or aligned DNA, as NEXUS, TNT, FASTA or PHYLIP."));
        options.value(
            "--measures", "NAME,...",
            [&](const std::string& text) { request.measures = parseMeasures(text); },
            CommandLine::tr("Any of %1 and popper; or none, only to search. Default: all.")
                .arg(keywordsOf(request.measures).join(u", ")));
        options.count("--replicates", request.replicates, 1, SupportRequest::mostReplicates,
                      CommandLine::tr("Of each bootstrap and jackknife. Default: 250."));
        options.text("--trees", "FILE", treesPath_,
                     CommandLine::tr(
                         "A sample of trees to count clades in, or one tree with support values."));
        options.number(
            "--burn-in", "SHARE", request.burnIn, 0, SupportRequest::mostBurnIn,
            CommandLine::tr("Leave out this share of the sample, from its start. Default: 0."));
        options.value(
            "--outgroup", "NAME,...",
            [this](const std::string& text) { settings_.outgroup = parseList(text); },
            CommandLine::tr("Root the trees on these taxa. Default: the first taxon."));
    }

    void addLinkOptions(const Options& options) {
        const auto choose = [this](std::size_t index) {
            if (std::exchange(settings_.linked, supportMeasures.at(index)) != settings_.linked) {
                settings_.cutOff.reset();
            }
            collapses_ = true;
        };
        const Option by =
            options.choice("--collapse-by", keywordsOf(supportMeasures), choose,
                           CommandLine::tr("Put this measure on --tree, and make the parent of "
                                           "each weak branch an unresolved clade."));
        options
            .number("--cut-off", "X", settings_.cutOff, -1e300, 1e300,
                    CommandLine::tr("A branch with less support is weak."))
            .needs(by);
    }

    ProjectFile projectFile() const {
        ProjectFile file = given_.project.value_or(ProjectFile());
        SupportRequest& request = (file.project.support = settings_).request;
        if (!matrixPath_.empty()) {
            request.matrix = loadMatrix(QString::fromStdString(matrixPath_));
        }
        if (!treesPath_.empty()) {
            request.trees = loadSample(QString::fromStdString(treesPath_));
        }
        if (given_.seed || !given_.project) {
            request.seed = given_.chooseSeed();
        }
        if (const auto measure = settings_.linked; collapses_ && measure < SupportMeasure::Sample) {
            request.measures.insert(followsFromLogRatio(*measure) ? SupportMeasure::LogRatio
                                                                  : *measure);
        }
        if (collapses_ || !given_.data.changes.empty()) {
            file.project.study = studyOf(given_.data);
        }
        return file;
    }

    void requireUsable(const SupportSettings& settings) const {
        if (!settings.request.matrix && !settings.request.trees && !collapses_) {
            throw UsageError(
                CommandLine::tr("support needs --matrix, --trees or a project that has one."));
        }
        const SupportResults names{{}, taxaOf(settings.request)};
        for (const QString& name : settings.outgroup) {
            if (names.taxaNamed({name}).size() == 0) {
                throw FileError(CommandLine::tr("The outgroup %1 is not among the taxa: %2.")
                                    .arg(name, listOf(names.taxa)));
            }
        }
        save_.requireRoom(given_);
        if (!folder_.empty()) {
            makeFolder(QString::fromStdString(folder_));
            save_.requireAbsent(QString::fromStdString(folder_ + "/clades.csv"));
        }
    }

    std::shared_ptr<const SupportResults> measured(const SupportRequest& request) const {
        std::ranges::for_each(request.trees ? request.trees->notes : QStringList(), printMessage);
        if (request.matrix) {
            std::ranges::for_each(request.matrix->notes, printMessage);
            printMessage(CommandLine::tr("%1 taxa and %2 unordered characters. Seed %3.")
                             .arg(request.matrix->matrix.taxa.size())
                             .arg(request.matrix->matrix.characters.size())
                             .arg(request.seed));
        }
        return std::make_shared<const SupportResults>(measureSupport(
            request, ThreadPool(given_.threads), progressMessages(CommandLine::tr("Support"))));
    }

    void save(const ProjectFile& file) const {
        if (!save_.path.isEmpty()) {
            saveProject(save_.path, file);
        }
    }

    static void warnIfUnconverged(const SupportResults& results) {
        if (results.agreement && !results.agreement->hasConverged()) {
            printMessage(describe(results).back());
        }
    }

    void write(const SupportResults& results, const Project& project) const {
        if (folder_.empty()) {
            return;
        }
        const QString folder = QString::fromStdString(folder_);
        replaceFiles(folder, supportFiles(results, project.support.outgroup));
        if (!figureSuffix_.isEmpty()) {
            draw_(results, project.support.outgroup,
                  {folder, figureSuffix_, project.figures.format});
        }
    }

    QJsonObject collapse(Project& project, const SupportResults* results) const {
        const SupportMeasure measure = *settings_.linked;
        if (std::ranges::count(linkableMeasures(project.study, results), measure) == 0) {
            throw FileError(
                CommandLine::tr("These files give no values of %1.").arg(keywordOf(measure)));
        }
        const PreparedStudy prepared = prepare(project.study);
        const LinkedSupport linked = linkSupport(project.study, prepared, results, measure);
        std::ranges::for_each(linked.notes, printMessage);
        const double cutOff = settings_.cutOff.value_or(linked.usualCutOff);
        printMessage(CommandLine::tr("Branches with %1 below %2 are weak.")
                         .arg(keywordOf(measure))
                         .arg(cutOff));
        const CollapsePlan plan = planCollapse(prepared, linked, cutOff);
        if (!plan.refusal.isEmpty()) {
            throw FileError(plan.refusal);
        }
        plan.applyTo(project.study, prepared);
        if (!given_.json) {
            printPlan(plan, prepared.data.tree);
        }
        return toJson(plan, prepared.data.tree);
    }

    SupportDrawer draw_;
    ProjectOptions given_;
    SupportSettings settings_;
    std::string matrixPath_;
    std::string treesPath_;
    bool collapses_ = false;
    std::string folder_;
    QString figureSuffix_;
    SaveOptions save_;
};

} // namespace

std::shared_ptr<Command> supportCommand(const SupportDrawer& draw) {
    return std::make_shared<SupportCommand>(draw);
}

std::shared_ptr<Command> supportCommand() {
    return supportCommand({});
}

} // namespace cladewise
