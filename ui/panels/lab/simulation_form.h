#pragma once

#include "ui/document/document.h"

class QLayout;

namespace cladewise {

/// The true model and rates, and how far the tree grows.
QLayout* simulationForm(Document& document);

/// How much of the tree and its states is known.
QLayout* lossForm(Document& document);

} // namespace cladewise
