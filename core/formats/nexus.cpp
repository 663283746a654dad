#include "core/formats/nexus.h"

#include "core/formats/input_text.h"

#include <unordered_map>
#include <utility>

namespace cladewise {
namespace {

/// From the token that stands for a tip in a tree to the tip's name.
using Translation = std::unordered_map<std::string, std::string>;

QString readKeyword(TreeScanner& scanner) {
    return QString::fromStdString(scanner.word()).toLower();
}

/// Without a translate table, a tree may give a taxon's place in the list of taxa.
Translation readTaxonLabels(TreeScanner& scanner) {
    Translation translation;
    std::size_t place = 0;
    for (std::string name = scanner.word(); !name.empty(); name = scanner.word()) {
        translation.try_emplace(std::to_string(++place), name);
        translation[name] = name; // A taxon whose name is a number keeps it.
    }
    return translation;
}

Translation readTranslateTable(TreeScanner& scanner) {
    Translation translation;
    while (!scanner.accept(';')) {
        const std::string token = scanner.word();
        const std::string name = scanner.name();
        if (scanner.atEnd()) {
            scanner.fail(Input::tr("The file ends inside the translate table. It may have been "
                                   "cut off."));
        }
        if (name.empty() || !(scanner.accept(',') || scanner.nextIs(';'))) {
            scanner.fail(Input::tr("Each entry of a translate table needs a number, a name and "
                                   "then a comma or semicolon."));
        }
        if (!translation.try_emplace(token, name).second) {
            scanner.fail(Input::tr("The translate table has two entries for “%1”.")
                             .arg(QString::fromStdString(token)));
        }
    }
    return translation;
}

Phylogram readTreeCommand(TreeScanner& scanner, const Translation& translation) {
    scanner.skipPast('=');
    Phylogram phylogram = readNewickTree(scanner);
    for (NodeIndex node = 0; node < phylogram.size(); ++node) {
        const auto entry = translation.find(phylogram[node].name);
        if (entry != translation.end() && isTip(phylogram, node)) {
            phylogram[node].name = entry->second;
        }
    }
    return phylogram;
}

} // namespace

bool isNexus(TreeScanner scanner) {
    const QString keyword = readKeyword(scanner);
    return keyword == u"#nexus" || keyword == u"begin";
}

std::vector<Phylogram> readNexus(TreeScanner& scanner) {
    std::vector<Phylogram> trees;
    Translation translation;
    QString block;
    while (!scanner.atEnd()) {
        const QString command = readKeyword(scanner);
        if (block == u"trees" && (command == u"tree" || command == u"utree")) {
            trees.push_back(readTreeCommand(scanner, translation));
        } else if (block == u"trees" && command == u"translate") {
            translation = readTranslateTable(scanner);
        } else if (command != u"#nexus") {
            if (command == u"begin") {
                block = readKeyword(scanner);
            } else if (command == u"taxlabels") {
                translation = readTaxonLabels(scanner);
            }
            scanner.skipPast(';');
        }
    }
    if (trees.empty()) {
        scanner.fail(Input::tr("This NEXUS file ends without a tree."));
    }
    return trees;
}

} // namespace cladewise
