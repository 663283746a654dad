#include "ui/figures/figure.h"

#include "core/formats/file_error.h"
#include "ui/figures/style.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QSaveFile>
#include <QSvgGenerator>

#include <algorithm>
#include <utility>

namespace cladewise {
namespace {

constexpr int pixelsPerInch = 96;

void paintOn(QPaintDevice& device, const Figure& figure, double scale) {
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    painter.fillRect(QRect({}, figure.size), style::paper);
    figure.paint(painter);
}

QByteArray renderPdf(const Figure& figure) {
    constexpr double tallestPage = 199 * pixelsPerInch; // Readers refuse pages over 200 inches.
    const double scale = std::min(1.0, tallestPage / figure.size.height());
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(figure.title);
    writer.setCreator(QStringLiteral("Cladewise " CLADEWISE_VERSION));
    writer.setResolution(pixelsPerInch);
    writer.setPageSize(QPageSize(QSizeF(figure.size) * scale / pixelsPerInch, QPageSize::Inch, {},
                                 QPageSize::ExactMatch));
    writer.setPageMargins({});
    paintOn(writer, figure, scale);
    return buffer.data();
}

QByteArray renderSvg(const Figure& figure) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setTitle(figure.title);
    generator.setDescription(QStringLiteral("Cladewise " CLADEWISE_VERSION));
    generator.setResolution(pixelsPerInch);
    generator.setSize(figure.size);
    generator.setViewBox(QRect({}, figure.size));
    paintOn(generator, figure, 1);
    return buffer.data();
}

QImage renderPng(const Figure& figure) {
    constexpr double printResolution = 300;
    constexpr double tallestImage = 32'000; // QPainter reaches no farther.
    constexpr double inchesPerMetre = 39.3701;
    const double scale =
        std::min(printResolution / pixelsPerInch, tallestImage / figure.size.height());
    QImage image((figure.size * scale).expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(style::paper);
    paintOn(image, figure, scale);
    image.setDotsPerMeterX(qRound(scale * pixelsPerInch * inchesPerMetre));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

} // namespace

FigureFile::FigureFile(const Figure& figure, QString path) : path_(std::move(path)) {
    const QString suffix = QFileInfo(path_).suffix().toLower();
    if (suffix == u"pdf") {
        vector_ = renderPdf(figure);
    } else if (suffix == u"svg") {
        vector_ = renderSvg(figure);
    } else if (suffix == u"png") {
        raster_ = renderPng(figure);
    } else {
        throw FileError(tr("%1 was not written: a figure's name must end in .pdf, .svg or .png.")
                            .arg(QDir::toNativeSeparators(path_)));
    }
}

void FigureFile::save() const {
    replaceFile(path_, [this](QIODevice& file) {
        return vector_.isEmpty() ? raster_.save(&file, "PNG")
                                 : file.write(vector_) == vector_.size();
    });
}

void replaceFile(const QString& path, const std::function<bool(QIODevice&)>& write) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || !write(file) || !file.commit()) {
        throw FileError(FigureFile::tr("%1 could not be written: %2.")
                            .arg(QDir::toNativeSeparators(path), file.errorString()));
    }
}

} // namespace cladewise
