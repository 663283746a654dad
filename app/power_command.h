#pragma once

#include "app/figure_request.h"
#include "core/analysis/lab/power.h"

namespace cladewise {

using PowerDrawer = std::function<void(const PowerResults&, const FigureRequest&)>;

/// The command, for the program that can draw.
std::shared_ptr<Command> powerCommand(const PowerDrawer& draw);

} // namespace cladewise
