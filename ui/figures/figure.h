#pragma once

#include <QByteArray>
#include <QCoreApplication>
#include <QImage>
#include <QSize>
#include <QString>

#include <functional>

class QPainter;

namespace cladewise {

/// Anything that can be exported.
struct Figure {
    QString title;
    QSize size; ///< In pixels of 1/96 inch.
    std::function<void(QPainter&)> paint;
};

/// A figure rendered as PDF, SVG or PNG. Rendering and saving are separate, since charts must be
/// rendered on the GUI thread, while compressing and writing can be left to any other.
class FigureFile {
    Q_DECLARE_TR_FUNCTIONS(cladewise::FigureFile)

public:
    /// The format follows the suffix of `path`. Throws FileError for any other suffix.
    FigureFile(const Figure& figure, QString path);

    /// Throws FileError.
    void save() const;

private:
    QString path_;
    QByteArray vector_;
    QImage raster_;
};

/// Replaces a file whole or not at all. `write` tells whether it succeeded. Throws FileError.
void replaceFile(const QString& path, const std::function<bool(QIODevice&)>& write);

} // namespace cladewise
