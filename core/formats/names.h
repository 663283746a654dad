#pragma once

#include <QString>

namespace cladewise {

/// A name with single spaces for underscores and blanks, which tree files do not tell apart.
QString spacedName(QString name);

/// The spaced name without letter case.
QString foldedName(const QString& name);

/// A name's first word.
QString genusOf(const QString& name);

} // namespace cladewise
