#pragma once

class QApplication;

namespace cladewise {

/// Gives the application its name, icon, language and look. Call it before making a window.
void setUpAppearance(QApplication& application);

} // namespace cladewise
