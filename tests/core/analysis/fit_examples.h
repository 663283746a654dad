#pragma once

#include "tests/common/shared_data.h"
#include "tests/core/analysis/study_builder.h"

namespace cladewise::test {

/// Three splits below the root, on branches of total length 9.5.
inline DataSet fiveSpecies(const QString& states = "A,0\nB,0\nC,1\nD,1\nE,0\n") {
    return prepare(studyOf("((A:1,B:1):2,((C:0.5,D:0.5):1.5,E:2):1);", states)).data;
}

inline DataSet lizardExample() {
    Study study;
    study.tree = loadTree(sourcePath("resources/examples/liolaemidae.nwk"));
    study.states = loadTable(sourcePath("resources/examples/liolaemidae.csv"));
    return prepare(study).data;
}

} // namespace cladewise::test
