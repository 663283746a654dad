#pragma once

#include "core/likelihood/branch_curves.h"
#include "core/likelihood/model.h"
#include "ui/figures/plot.h"

namespace cladewise {

/// Describes the plots that show the likelihood at work.
class BranchPlots {
    Q_DECLARE_TR_FUNCTIONS(cladewise::BranchPlots)

public:
    static Plot extinction(const BranchCurves& curves, const Rates& rates, const Style& style);
    static Plot descendants(const BranchCurves& curves, const Rates& rates, const Style& style);

    /// For a stem in `state`, with the clade's own composition marked if it is known.
    static Plot compositions(const CompositionMap& map, const Composition& clade, std::size_t state,
                             const Style& style);

    /// ln L as one rate varies, with the present point marked.
    static Plot slice(const QList<QPointF>& points, QPointF present, const QString& rate,
                      const Style& style);
};

} // namespace cladewise
