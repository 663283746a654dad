#pragma once

#include "core/likelihood/convention.h"

#include <QJsonObject>
#include <QString>

namespace cladewise {

/// A line of the result, on standard output.
void printLine(const QString& line = {});

/// A line on standard error.
void printMessage(const QString& message);

/// The whole result, with the convention and the program's version added.
void printJson(QJsonObject result, const Convention& convention);

} // namespace cladewise
