#include "app/data_options.h"

#include "core/formats/input_text.h"
#include "core/formats/numbers.h"

#include <iostream>

namespace cladewise {
namespace {

void addTraitOptions(const Options& section, DataOptions& options) {
    const Option states =
        section.text("--states", "FILE", options.states,
                     Input::tr("Table of the trait, matched to tips by name. Not needed where "
                               "every tip is a clade."));
    section
        .text("--checklist", "FILE", options.checklist,
              Input::tr("Like --states, but species that are no tip join the tip of their genus, "
                        "which becomes a clade."))
        .excludes(states);
    section.text("--column", "NAME", options.column,
                 Input::tr("The trait's column, where several could be meant."));
    const Option state1 =
        section.text("--state1", "VALUE", options.state1,
                     Input::tr("The value that is state 1. By default 1, TRUE, yes or present, or "
                               "else the second in sorted order."));
    const auto readThreshold = [&options](const std::string& text) {
        options.threshold = parseNumber(text);
        if (!options.threshold) {
            throw UsageError(Input::tr("--threshold takes a number, as in 0.15."));
        }
    };
    const Option threshold = section.value("--threshold", "X", readThreshold,
                                           Input::tr("State 1 where the value is greater than X."));
    threshold.excludes(state1);
    section
        .flag("--absolute", options.absolute,
              Input::tr("Compare the absolute value with the threshold."))
        .needs(threshold);
}

void addCladeOptions(const Options& section, DataOptions& options) {
    section.text("--clades", "FILE", options.clades,
                 Input::tr("Table of tips that stand for clades: tip.label,Nc,n0,n1. Nc may be a "
                           "range such as 40-60; n0 and n1 may be left out."));
    section.flag("--collapse-polytomies", options.collapsePolytomies,
                 Input::tr("Make each polytomy, with all its descendants, a clade."));
    const Option classification =
        section.text("--classification", "FILE", options.classification,
                     Input::tr("Table of species and their genera or families. Each group becomes "
                               "a clade."));
    section
        .text("--rank", "NAME", options.rank,
              Input::tr("The classification's column, where it has several."))
        .needs(classification);
    section
        .flag("--widen-groups", options.widenGroups,
              Input::tr("Collapse the smallest clade that holds each group that is not "
                        "monophyletic."))
        .needs(classification);
}

std::shared_ptr<const TableFile> loadIfGiven(const std::string& path) {
    return path.empty() ? nullptr : loadTable(QString::fromStdString(path));
}

Study studyOf(const DataOptions& options) {
    Study study;
    study.tree = loadTree(QString::fromStdString(options.tree));
    study.statesAreChecklist = !options.checklist.empty();
    study.states = loadIfGiven(study.statesAreChecklist ? options.checklist : options.states);
    study.coding = {QString::fromStdString(options.column), QString::fromStdString(options.state1),
                    options.threshold, options.absolute};
    study.clades = loadIfGiven(options.clades);
    study.classification = loadIfGiven(options.classification);
    study.rank = QString::fromStdString(options.rank);
    study.widenGroups = options.widenGroups;
    study.collapsePolytomies = options.collapsePolytomies;
    return study;
}

QString optionFor(Problem::Remedy remedy) {
    switch (remedy) {
    case Problem::Remedy::LoadStates:
        return QStringLiteral("--states FILE");
    case Problem::Remedy::ChooseColumn:
        return QStringLiteral("--column NAME");
    case Problem::Remedy::ChooseState1:
        return QStringLiteral("--state1 VALUE");
    case Problem::Remedy::SetThreshold:
        return QStringLiteral("--threshold X");
    case Problem::Remedy::CollapsePolytomies:
        return QStringLiteral("--collapse-polytomies");
    case Problem::Remedy::ChooseRank:
        return QStringLiteral("--rank NAME");
    case Problem::Remedy::WidenGroups:
        return QStringLiteral("--widen-groups");
    case Problem::Remedy::None:
        break;
    }
    return {};
}

void refuseAny(const std::vector<Problem>& problems) {
    QStringList messages;
    for (const Problem& problem : problems) {
        const QString option = optionFor(problem.remedy);
        messages << (option.isEmpty() ? problem.message
                                      : Input::tr("%1 Use %2.").arg(problem.message, option));
    }
    if (!messages.isEmpty()) {
        throw FileError(messages.join(u'\n'));
    }
}

PreparedStudy prepareAloud(const Study& study) {
    PreparedStudy prepared = prepare(study);
    for (const QString& note : prepared.notes) {
        std::cerr << note.toStdString() << '\n';
    }
    refuseAny(prepared.problems);
    return prepared;
}

} // namespace

void addDataOptions(const Options& command, DataOptions& options) {
    const Options data = command.section(Input::tr("Data"));
    data.text("--tree", "FILE", options.tree, Input::tr("Dated tree, as Newick or NEXUS."))
        .required();
    addTraitOptions(data, options);
    addCladeOptions(command.section(Input::tr("Unresolved clades")), options);
}

PreparedStudy loadData(const DataOptions& options) {
    return prepareAloud(studyOf(options));
}

Alternatives loadAlternatives(const DataOptions& options,
                              const std::vector<std::string>& otherClades) {
    Study study = studyOf(options);
    for (const std::string& path : otherClades) {
        study.otherClades.push_back(loadTable(QString::fromStdString(path)));
    }
    prepareAloud(study);
    Alternatives alternatives = prepareAlternatives(study);
    refuseAny(alternatives.problems);
    return alternatives;
}

} // namespace cladewise
