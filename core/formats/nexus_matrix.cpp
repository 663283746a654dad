#include "core/formats/nexus_matrix.h"

#include "core/formats/nexus.h"

namespace cladewise {
namespace {

QString readWord(TreeScanner& scanner) {
    return QString::fromStdString(scanner.word());
}

/// The words up to the next punctuation.
QStringList readWords(TreeScanner& scanner) {
    QStringList words;
    const auto goesOn = [&] {
        return !scanner.atEnd() && !scanner.nextIs(',') && !scanner.nextIs(';');
    };
    while (goesOn()) {
        const bool isQuoted = scanner.nextIs('\'') || scanner.nextIs('"');
        const QString word = readWord(scanner);
        if (word.isEmpty() && !isQuoted) {
            if (goesOn()) { // A byte-order mark is read as a word, and gives no text.
                scanner.symbol();
            }
        } else if (!isQuoted && word.contains(u'/')) {
            QStringList parts{word.section(u'/', 0, 0), QStringLiteral("/"), word.section(u'/', 1)};
            parts.removeAll(QString());
            words << parts;
        } else {
            words << (word.isEmpty() ? QStringLiteral("_") : word);
        }
    }
    return words;
}

void readSettings(TreeScanner& scanner, BlockDescription& description) {
    while (!scanner.atEnd() && !scanner.nextIs(';')) {
        const QString name = readKeyword(scanner);
        if (name.isEmpty() && !scanner.atEnd() && !scanner.nextIs(';')) {
            scanner.symbol();
        }
        description.settings[name] =
            scanner.accept('=') ? readWord(scanner) : QStringLiteral("yes");
        if (description.isOfType(u"mixed") && scanner.accept('(')) { // "dna:1-90,standard:91-120"
            QString& parts = description.settings[QStringLiteral("parts")];
            while (!scanner.atEnd() && !scanner.accept(')')) {
                parts += QChar::fromLatin1(scanner.symbol()).toLower();
            }
        }
    }
}

/// "1 parity / eggs live_young, 2 ...", or without the character's name and the slash.
void readLabels(TreeScanner& scanner, bool namesCharacters, BlockDescription& description) {
    do {
        QStringList words = readWords(scanner);
        if (words.isEmpty()) {
            continue;
        }
        const qsizetype number = words.takeFirst().toInt();
        if (namesCharacters) {
            const qsizetype slash = words.contains(u"/") ? words.indexOf(u"/") : words.size();
            description.characterNames[number] = words.first(slash).join(u' ');
            words = words.mid(slash + 1);
        }
        description.stateNames[number] = words;
    } while (scanner.accept(','));
}

void readDescription(TreeScanner& scanner, const QString& command, BlockDescription& description) {
    if (command == u"begin") {
        description = {};
    } else if (command == u"dimensions" || command == u"format") {
        readSettings(scanner, description);
    } else if (command == u"charstatelabels" || command == u"statelabels") {
        readLabels(scanner, command == u"charstatelabels", description);
    } else if (command == u"charlabels") {
        qsizetype number = 0;
        for (QString name = readWord(scanner); !name.isEmpty(); name = readWord(scanner)) {
            description.characterNames[++number] = name;
        }
    }
}

} // namespace

MatrixText readNexusMatrices(const QString& text, const QString& path, MatrixText::Limits limits,
                             const std::function<bool(const BlockDescription&)>& isWanted) {
    const std::string bytes = text.toStdString();
    TreeScanner scanner(bytes, path);
    MatrixText matrix(limits);
    NexusCommands commands;
    BlockDescription description;
    while (const std::optional<QString> command = commands.next(scanner)) {
        if (commands.block() == u"characters" || commands.block() == u"data") {
            readDescription(scanner, *command, description);
            if (*command == u"matrix" && isWanted(description)) {
                matrix.readBlock(scanner, description);
            }
        }
        scanner.skipPast(';');
    }
    return matrix;
}

} // namespace cladewise
