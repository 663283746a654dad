#pragma once

#include "app/command_line.h"
#include "core/analysis/figure_settings.h"

namespace cladewise {

/// The figures that a command is to draw beside its other results.
struct FigureRequest {
    QString folder;
    QString suffix; ///< Empty if none is wanted.
    FigureFormat format;

    QString pathOf(const QString& name) const { return folder + u'/' + name + u'.' + suffix; }
};

/// --figures
Option addFigureOption(const Options& options, QString& suffix, const QString& help);

} // namespace cladewise
