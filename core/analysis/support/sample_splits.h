#pragma once

#include "core/analysis/support/support_settings.h"
#include "core/base/workers.h"
#include "core/support/taxon_set.h"

namespace cladewise {

/// Finds taxa by name. An underscore equals a space, and letter case counts only where it alone
/// tells two names apart.
class TaxonNames {
public:
    explicit TaxonNames(const QStringList& taxa);

    /// The taxon's place, or noTaxon.
    std::size_t find(const std::string& name) const;

private:
    std::map<QString, std::size_t> spaced_;
    std::map<QString, std::size_t> folded_;
};

/// Those of the first tree. Throws FileError if they are too few or too many.
QStringList taxaOf(const TreeSample& sample);

struct SampleSupport {
    SupportMeasure measure;
    SplitValues values;
};

/// The values written on a file's only tree, or else the share of its trees that have each split.
/// Each tree must have all of `taxa`; its other tips are ignored. Throws FileError or Stopped.
SampleSupport sampleSupport(const TreeSample& sample, const QStringList& taxa, double burnIn,
                            const Workers& workers);

} // namespace cladewise
