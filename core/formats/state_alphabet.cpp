#include "core/formats/state_alphabet.h"

#include "core/formats/input_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace cladewise {
namespace {

using Codes = std::map<QString, QString>;

/// From text such as "R={AG} N=?", as NEXUS gives it after EQUATE.
Codes parseCodes(const QString& text) {
    static const QRegularExpression entry(QStringLiteral(R"((\S)\s*=\s*([({][^)}]*[)}]|\S))"));
    static const QRegularExpression noState(QStringLiteral(R"(\W)"));
    Codes codes;
    for (const QRegularExpressionMatch& match : entry.globalMatch(text)) {
        codes[match.captured(1)] = match.captured(2).remove(noState);
    }
    return codes;
}

const Codes& nucleotides() {
    static const Codes codes =
        parseCodes(QStringLiteral("A=A C=C G=G T=T U=T R={AG} Y={CT} S={CG} W={AT} K={GT} M={AC} "
                                  "B={CGT} D={AGT} H={ACT} V={ACG} N=? X=?"));
    return codes;
}

const Codes& aminoAcids() {
    static const Codes codes = parseCodes(QStringLiteral("B={DN} Z={EQ} J={IL} X=? *=?"));
    return codes;
}

/// Spells out "0~3".
QStringList withRanges(QStringList symbols) {
    for (qsizetype tilde = 1; tilde + 1 < symbols.size(); ++tilde) {
        if (symbols[tilde] == u"~") {
            symbols[tilde] = symbols[tilde - 1];
            for (char16_t code = symbols[tilde].front().unicode();
                 code < symbols[tilde + 1].front().unicode(); ++code) {
                symbols << QChar(code);
            }
        }
    }
    return symbols;
}

} // namespace

StateAlphabet::StateAlphabet(const MatrixText& matrix, const BlockDescription& block,
                             std::size_t firstColumn, const QString& path)
    : matrix_(matrix), block_(block), firstColumn_(firstColumn), path_(path),
      equates_(parseCodes(block.isOn(u"respectcase") ? block.setting(u"equate")
                                                     : block.setting(u"equate").toUpper())) {}

bool StateAlphabet::isMissing(const QString& symbol) const {
    const QStringList spellings{{},
                                QStringLiteral("?"),
                                QStringLiteral("-"),
                                block_.setting(u"missing"),
                                block_.setting(u"gap")};
    return spellings.contains(symbol, block_.isOn(u"respectcase") ? Qt::CaseSensitive
                                                                  : Qt::CaseInsensitive);
}

const Codes& StateAlphabet::codesFor(std::size_t column) const {
    static const QRegularExpression part(QStringLiteral(R"((?:([a-z]+):)?(\d+)(?:-(\d+|\.))?)"));
    const std::size_t number = column - firstColumn_ + 1;
    QString type = block_.setting(u"datatype").toLower();
    for (QString named;
         const QRegularExpressionMatch& range : part.globalMatch(block_.setting(u"parts"))) {
        named = range.hasCaptured(1) ? range.captured(1) : named;
        const QString last = range.captured(range.hasCaptured(3) ? 3 : 2);
        if (number >= range.captured(2).toUInt() && (last == u"." || number <= last.toUInt())) {
            type = named;
        }
    }
    if (type == u"dna" || type == u"rna" || type == u"nucleotide") {
        return nucleotides();
    }
    return type == u"protein" ? aminoAcids() : equates_;
}

const std::vector<QString>& StateAlphabet::statesOf(const MatrixText::Row& row, std::size_t column,
                                                    const Codes& codes) {
    const auto [entry, isNew] = known_.try_emplace({&codes, row.cell(column)});
    std::vector<QString>& states = entry->second;
    if (!isNew) {
        return states;
    }
    for (const QString& written : withRanges(matrix_.statesOf(row.cell(column)))) {
        const QString symbol =
            block_.isOn(u"respectcase") && &codes == &equates_ ? written : written.toUpper();
        const Codes& known = equates_.contains(symbol) ? equates_ : codes;
        const auto code = known.find(symbol);
        if (isMissing(symbol) || (code != known.end() && code->second.isEmpty())) {
            states.clear(); // "0 or unknown" is unknown.
            break;
        }
        const bool isPlain =
            symbol.size() > 1 || (symbol.front().isLetterOrNumber() && symbol.front() < u'\x7F');
        if (code != known.end()) {
            states.insert(states.end(), code->second.begin(), code->second.end());
        } else if ((isPlain && &codes != &nucleotides()) ||
                   block_.setting(u"symbols").contains(written)) {
            states.push_back(symbol);
        } else {
            throw FileError(aboutLine(
                path_, row.line,
                Input::tr("Character %1 of %2 is “%3”, which is no state of this kind of data.")
                    .arg(QString::number(column + 1), row.taxon, written)));
        }
    }
    return states;
}

std::vector<StateMask> StateAlphabet::character(std::size_t column) {
    const Codes& codes = codesFor(column);
    std::vector<QString> observed;
    std::vector<StateMask> cells;
    cells.reserve(matrix_.rows().size());
    for (const MatrixText::Row& row : matrix_.rows()) {
        StateMask& cell = cells.emplace_back();
        for (const QString& state : statesOf(row, column, codes)) {
            const auto place =
                static_cast<std::size_t>(std::ranges::find(observed, state) - observed.begin());
            if (place == maxCharacterStates) {
                throw FileError(
                    aboutLine(path_, row.line,
                              pastLimit(Input::tr("states in character %1").arg(column + 1),
                                        maxCharacterStates)));
            }
            if (place == observed.size()) {
                observed.push_back(state);
            }
            cell |= StateMask{1} << place;
        }
    }
    return cells;
}

} // namespace cladewise
