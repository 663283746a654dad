#pragma once

#include "core/formats/matrix_text.h"

// Character matrices in other formats than NEXUS. `path` is for messages. All throw FileError.
namespace cladewise {

bool isTnt(const QString& text);
MatrixText readTntMatrix(const QString& text, const QString& path);

bool isFasta(const QString& text);
MatrixText readFastaMatrix(const QString& text, const QString& path);

/// Sequential or interleaved, with names that end at a blank or fill ten columns.
bool isPhylip(const QString& text);
MatrixText readPhylipMatrix(const QString& text, const QString& path);

} // namespace cladewise
