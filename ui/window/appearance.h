#pragma once

#include "ui/figures/theme.h"

#include <optional>

namespace cladewise {

/// Gives the application its name, icon, language and look. Call it before making a window.
void setUpAppearance();

/// Without a theme, it takes the desktop's.
void applyTheme(std::optional<Theme> theme);

} // namespace cladewise
