#pragma once

#include "core/analysis/study.h"

namespace cladewise::test {

inline std::shared_ptr<const TableFile> tableOf(const QString& text) {
    return std::make_shared<const TableFile>(parseTable(text, "table.csv"));
}

inline Study studyOf(const QString& newick, const QString& states = {}) {
    Study study;
    study.tree = std::make_shared<const TreeFile>(parseTree(newick, "tree.nwk"));
    study.states = states.isEmpty() ? nullptr : tableOf(states);
    return study;
}

/// "0", "1" or "?" for a species; richness and known counts for a clade, as in "40-60:3/2".
inline QString describe(const Composition& tip) {
    if (!tip.isClade()) {
        return tip.knownCount() == 0 ? "?" : QString::number(tip.known[1]);
    }
    const QString range = tip.richnessSpread > 0 ? QString("-%1").arg(tip.maxRichness()) : "";
    return QString("%1%2:%3/%4").arg(tip.richness).arg(range).arg(tip.known[0]).arg(tip.known[1]);
}

/// What each tip stands for, or else the problems.
inline QString outcomeOf(const Study& study) {
    const PreparedStudy prepared = prepare(study);
    QStringList parts;
    for (const Problem& problem : prepared.problems) {
        parts << "Problem: " + problem.message;
    }
    for (const NodeIndex tip : prepared.data.tree.tips()) {
        if (prepared.problems.empty()) {
            parts << describe(prepared.data.compositions[tip]);
        }
    }
    return parts.join(' ');
}

inline QString notesOf(const Study& study) {
    return prepare(study).notes.join('\n');
}

inline Problem::Remedy remedyOf(const Study& study) {
    return prepare(study).problems.at(0).remedy;
}

} // namespace cladewise::test

#define VERIFY_MENTIONS(text, mention) QVERIFY2((text).contains(mention), qPrintable(text))
