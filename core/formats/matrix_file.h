#pragma once

#include "core/data/character_matrix.h"

#include <QByteArray>
#include <QStringList>

#include <memory>

namespace cladewise {

/// A character matrix in NEXUS, TNT, FASTA or PHYLIP.
struct MatrixFile {
    QString path;
    CharacterMatrix matrix{};
    QStringList notes{}; ///< What the file declares, but is not used.
    QByteArray bytes{};  ///< The whole file, as it was read.
};

/// Whether the start of a file is that of TNT, FASTA or PHYLIP, which hold nothing but a matrix.
bool looksLikeMatrix(const QByteArray& bytes);

/// `path` need not exist. Throws FileError.
std::shared_ptr<const MatrixFile> matrixFromBytes(const QByteArray& bytes, const QString& path);

/// Throws FileError.
std::shared_ptr<const MatrixFile> loadMatrix(const QString& path);

} // namespace cladewise
