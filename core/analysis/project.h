#pragma once

#include "core/analysis/figure_settings.h"
#include "core/analysis/lab/lab_settings.h"
#include "core/analysis/mcmc.h"
#include "core/analysis/study.h"
#include "core/analysis/support/support_settings.h"
#include "core/analysis/surface.h"
#include "core/analysis/tree_display.h"

namespace cladewise {

/// Everything that the user has chosen. Cheap to copy, so undoing restores a whole copy.
/// A member is saved once it has its line in project_file.cpp or project_fields/.
struct Project {
    Study study;
    McmcOptions options;
    SurfaceOptions surface;
    TreeDisplay treeDisplay;
    FigureSettings figures;
    bool followsEdits = false;
    bool showsPriors = false;
    bool comparesHiddenModels = false;
    SupportSettings support;
    LabSettings lab;

    bool operator==(const Project&) const = default;
};

} // namespace cladewise
