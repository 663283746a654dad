#pragma once

#include "ui/document/document.h"

#include <QWidget>

namespace cladewise {

/// Which sampler to run, for how long, with how many chains, and from which seed.
class RunSettings : public QWidget {
    Q_OBJECT

public:
    explicit RunSettings(Document& document);
};

} // namespace cladewise
