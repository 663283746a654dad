#include "ui/document/examples.h"

#include "core/formats/matrix_file.h"

#include <QCoreApplication>

namespace cladewise {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Examples)
};

QString resource(QStringView name) {
    return QStringLiteral(":/examples/%1").arg(name);
}

QString treePath(Example example) {
    constexpr std::array names{u"liolaemidae.nwk", u"liolaemidae.nwk", u"unresolved.nwk",
                               u"beetles.nwk", u"cetacea.nwk"};
    return resource(names.at(static_cast<std::size_t>(example)));
}

} // namespace

ExampleText describe(Example example) {
    const QString lizardCredit =
        Text::tr("Lizard data from Esquerré et al. 2019, as distributed in phytools 2.5 (GPL-2+).");
    switch (example) {
    case Example::Lizards:
        return {Text::tr("Open the Lizard Example"),
                Text::tr("257 liolaemid lizards that lay eggs (O) or bear live young (V)."),
                lizardCredit};
    case Example::Altitude:
        return {Text::tr("Open the Altitude Example"),
                Text::tr("The same lizards, split by whether they range above 2,500 m. Move the "
                         "threshold to see how the result depends on it."),
                lizardCredit};
    case Example::Support:
        return {Text::tr("Open the Support Example"),
                Text::tr("Imaginary beetles with a character matrix, a dated tree and a trait. "
                         "Find the weak clades, and collapse them."),
                Text::tr("Beetle data simulated for Cladewise.")};
    case Example::Whales:
        return {Text::tr("Open the Whale Example"),
                Text::tr("87 whales and dolphins, with made-up traits that have no effect. See "
                         "BiSSE be fooled."),
                Text::tr("Whale tree from Steeman et al. 2009, as distributed in phytools 2.5 "
                         "(GPL-2+); its traits are simulated.")};
    case Example::Clades:
        break;
    }
    return {Text::tr("Open the Clade Example"),
            Text::tr("A tree in which 40 of 45 tips stand for whole clades, with only the numbers "
                     "of their species and states known."),
            Text::tr("Clade data simulated under BiSSE for Cladewise.")};
}

QString keywordOf(Example example) {
    constexpr std::array keywords{u"lizards", u"altitude", u"clades", u"support", u"whales"};
    return QString::fromUtf16(keywords.at(static_cast<std::size_t>(example)));
}

Project exampleProject(Example example) {
    Project project;
    Study& study = project.study;
    study.tree = loadTree(treePath(example));
    if (example == Example::Clades) {
        study.states = loadTable(resource(u"unresolved-states.csv"));
        study.clades = loadTable(resource(u"unresolved-clades.csv"));
        return project;
    }
    if (example == Example::Support) {
        study.states = loadTable(resource(u"beetles.csv"));
        project.support.request.matrix = loadMatrix(resource(u"beetles.nex"));
        project.support.outgroup = {QStringLiteral("Outgroup")};
        return project;
    }
    if (example == Example::Whales) {
        study.states = loadTable(resource(u"cetacea.csv"));
        study.coding.column = QStringLiteral("neutral_a");
        return project;
    }
    study.states = loadTable(resource(u"liolaemidae.csv"));
    if (example == Example::Lizards) {
        study.coding.column = QStringLiteral("parity_mode");
        study.coding.stateNames = {Text::tr("eggs"), Text::tr("live young")};
    } else {
        study.coding.column = QStringLiteral("max_altitude");
        study.coding.threshold = 2500;
    }
    return project;
}

QString exampleCredit(const Study& study) {
    for (const Example example : examples) {
        if (study.tree && study.tree->path == treePath(example)) {
            return describe(example).credit;
        }
    }
    return {};
}

} // namespace cladewise
