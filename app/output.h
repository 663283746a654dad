#pragma once

#include "core/formats/table_writer.h"
#include "core/likelihood/convention.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

namespace cladewise {

/// A line of the result, on standard output.
void printLine(const QString& line = {});

/// A table on standard output: the first column set to the left, and the rest to the right.
void printColumns(const QList<QStringList>& rows);

/// Likewise, with numbers to four digits.
void printTable(const OutputTable& table);

/// An object for each row.
QJsonArray toJson(const OutputTable& table);

/// A line on standard error.
void printMessage(const QString& message);

/// The whole result, with the program's version added.
void printJson(QJsonObject result);
/// Likewise, and with the convention.
void printJson(QJsonObject result, const Convention& convention);

} // namespace cladewise
