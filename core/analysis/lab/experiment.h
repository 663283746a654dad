#pragma once

#include "core/analysis/lab/lab_settings.h"
#include "core/analysis/study.h"
#include "core/base/workers.h"
#include "core/likelihood/convention.h"
#include "core/simulation/history.h"

namespace cladewise {

/// A complete tree with its true states. `history`, if given, gets the extinct lineages too. Throws
/// AnalysisError, with advice, if the rates explode or die out; or Stopped.
DataSet simulate(const SimulationSettings& settings, const Workers& workers,
                 History* history = nullptr);

/// A tree as a biologist might know it.
struct KnownTree {
    DataSet data;
    std::array<double, observedStateCount> sampling{1, 1};
};

/// With one seed, the same states are hidden in each kind of tree.
KnownTree knownTree(const DataSet& complete, Knowledge kind, const KnowledgeLoss& loss,
                    std::uint64_t seed);

/// On the command line and in files: "skeletal".
QString keywordOf(Knowledge kind);
QString titleOf(Knowledge kind);

/// tree.nwk and, as far as the tips need them, states.csv and clades.csv.
std::map<QString, QByteArray> dataFilesOf(const DataSet& data);

/// As if those files had been opened, with the truth noted. Their names begin with `name`.
Study studyOf(const DataSet& data, const ModelRates& truth, const QString& name);

} // namespace cladewise
