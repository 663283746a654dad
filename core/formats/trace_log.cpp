#include "core/formats/trace_log.h"

#include "core/formats/file_error.h"

#include <QCoreApplication>

#include <array>
#include <charconv>
#include <cmath>

namespace cladewise {
namespace {

/// The shortest digits that read back exactly, and Java's names for the rest.
void appendNumber(QByteArray& text, double value) {
    if (std::isnan(value)) {
        text += "NaN";
    } else if (std::isinf(value)) {
        text += value > 0 ? "Infinity" : "-Infinity";
    } else {
        std::array<char, 32> digits;
        text.append(digits.data(),
                    std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr -
                        digits.data());
    }
}

} // namespace

TraceLog::TraceLog(const QString& path, const QStringList& columns, const QStringList& comments)
    : file_(path) {
    if (!file_.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        fail(file_.errorString());
    }
    for (const QString& comment : comments) {
        pending_ += "# " + comment.simplified().toUtf8() + '\n';
    }
    pending_ += "iteration\t" + columns.join(u'\t').toUtf8() + '\n';
    flush();
}

void TraceLog::append(std::span<const double> row) {
    pending_ += QByteArray::number(static_cast<qulonglong>(iteration_++));
    for (const double value : row) {
        pending_ += '\t';
        appendNumber(pending_, value);
    }
    pending_ += '\n';
}

void TraceLog::flush() {
    const qint64 wholeLines = file_.pos();
    if (file_.write(pending_) != pending_.size()) {
        const QString cause = file_.errorString();
        file_.resize(wholeLines);
        fail(cause);
    }
    pending_.clear();
}

void TraceLog::fail(const QString& cause) const {
    throw FileError(QCoreApplication::translate("TraceLog", "%1 cannot be written: %2")
                        .arg(file_.fileName(), cause));
}

} // namespace cladewise
