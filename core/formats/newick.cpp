#include "core/formats/newick.h"

#include "core/formats/input_text.h"
#include "core/formats/numbers.h"

namespace cladewise {
namespace {

/// A tree that stops early breaks some rule, but that rule is not the cause.
[[noreturn]] void failInsideTree(TreeScanner& scanner, const QString& message) {
    if (TreeScanner(scanner).atEnd()) {
        scanner.fail(Input::tr("The file ends inside the tree. It may have been cut off."));
    }
    scanner.fail(message);
}

std::optional<double> readLength(TreeScanner& scanner) {
    if (!scanner.accept(':')) {
        return std::nullopt;
    }
    const std::string text = scanner.word();
    const std::optional<double> length = parseNumber(text);
    if (!length) {
        failInsideTree(scanner, Input::tr("A branch length should be here, but “%1” is no number.")
                                    .arg(QString::fromStdString(text)));
    }
    return length;
}

Branch readTip(TreeScanner& scanner, NodeIndex parent) {
    Branch tip{parent, std::nullopt, scanner.name()};
    if (tip.name.empty()) {
        failInsideTree(scanner, Input::tr("A tip has no name."));
    }
    tip.length = readLength(scanner);
    return tip;
}

} // namespace

Phylogram readNewickTree(TreeScanner& scanner) {
    if (!scanner.nextIs('(')) {
        scanner.fail(Input::tr("A Newick or NEXUS tree should start here, with “(”."));
    }
    Phylogram phylogram;
    NodeIndex open = noNode;
    do {
        while (scanner.accept('(')) {
            phylogram.push_back({open, std::nullopt, {}});
            open = phylogram.size() - 1;
        }
        phylogram.push_back(readTip(scanner, open));
        while (open != noNode && scanner.accept(')')) {
            phylogram[open].name = scanner.name();
            phylogram[open].length = readLength(scanner);
            open = phylogram[open].parent;
        }
    } while (open != noNode && scanner.accept(','));

    if (open != noNode) {
        failInsideTree(scanner, Input::tr("A comma or “)” is missing."));
    }
    if (!scanner.accept(';') && !scanner.atEnd()) {
        scanner.fail(Input::tr("All brackets are closed, so the tree should end here with “;”."));
    }
    return phylogram;
}

std::vector<Phylogram> readNewick(TreeScanner& scanner) {
    std::vector<Phylogram> trees;
    do {
        trees.push_back(readNewickTree(scanner));
    } while (scanner.nextIs('('));
    return trees;
}

} // namespace cladewise
