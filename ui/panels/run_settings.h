#pragma once

#include "ui/document/document.h"

#include <QWidget>

namespace cladewise {

/// How long to run, with how many chains, and from which seed.
class RunSettings : public QWidget {
    Q_OBJECT

public:
    explicit RunSettings(Document& document);
};

} // namespace cladewise
