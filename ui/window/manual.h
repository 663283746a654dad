#pragma once

class QWidget;

namespace cladewise {

/// Opens the pages of docs/ in a window of their own, or raises it.
void showManual(QWidget& window);

} // namespace cladewise
