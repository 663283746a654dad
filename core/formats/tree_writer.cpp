#include "core/formats/tree_writer.h"

#include <QFileInfo>
#include <QLocale>

#include <algorithm>
#include <functional>
#include <unordered_map>

namespace cladewise {
namespace {

constexpr std::string_view newickPunctuation = "()[]{}':;,\"=";
constexpr std::string_view nexusPunctuation = "()[]{}':;,\"=/\\*`+-<>";

QByteArray token(const std::string& name, std::string_view punctuation) {
    const auto isPlain = [&](char c) {
        return static_cast<unsigned char>(c) > ' ' && punctuation.find(c) == std::string_view::npos;
    };
    QByteArray text = QByteArray::fromStdString(name);
    return std::ranges::all_of(name, isPlain) ? text : '\'' + text.replace('\'', "''") + '\'';
}

QByteArray newick(const OutputTree& output, const std::function<QByteArray(NodeIndex)>& tipToken) {
    const Tree& tree = output.tree;
    QByteArray text;
    const auto endNode = [&](NodeIndex node) {
        text +=
            tree.isTip(node) ? tipToken(node) : ')' + token(output.names[node], newickPunctuation);
        text += QByteArrayView(output.annotations[node]);
        if (node > 0 && output.hasLengths) {
            text += ':' + QByteArray::number(tree.age(tree.parent(node)) - tree.age(node), 'g',
                                             QLocale::FloatingPointShortest);
        }
    };
    for (const NodeIndex node : tree.nodes()) {
        if (!tree.isTip(node)) {
            text += '(';
            continue;
        }
        NodeIndex ended = node;
        for (; ended != noNode && tree.subtreeEnd(ended) == node + 1; ended = tree.parent(ended)) {
            endNode(ended);
        }
        text += ended == noNode ? ";\n" : ",";
    }
    return text;
}

QByteArray nexus(std::span<const OutputTree> trees) {
    std::unordered_map<std::string, QByteArray> numbers;
    QByteArrayList labels;
    QByteArrayList translations;
    for (const NodeIndex tip : trees.front().tree.tips()) {
        const std::string& name = trees.front().names[tip];
        labels << token(name, nexusPunctuation);
        numbers[name] = QByteArray::number(labels.size());
        translations << numbers[name] + ' ' + labels.back();
    }
    QByteArray text =
        "#NEXUS\n\nBEGIN TAXA;\n\tDIMENSIONS NTAX=" + QByteArray::number(labels.size()) +
        ";\n\tTAXLABELS\n\t\t" + labels.join("\n\t\t") +
        "\n\t;\nEND;\n\nBEGIN TREES;\n\tTRANSLATE\n\t\t" + translations.join(",\n\t\t") + "\n\t;\n";
    for (int number = 1; const OutputTree& tree : trees) {
        text += "\tTREE tree_" + QByteArray::number(number++) + " = [&R] " +
                newick(tree, [&](NodeIndex tip) { return numbers.at(tree.names[tip]); });
    }
    return text + "END;\n";
}

} // namespace

TreeFormat treeFormatOf(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    return suffix == u"nex" || suffix == u"nexus" || suffix == u"nxs" || suffix == u"trees"
               ? TreeFormat::Nexus
               : TreeFormat::Newick;
}

QByteArray treeBytes(std::span<const OutputTree> trees, TreeFormat format) {
    if (format == TreeFormat::Nexus) {
        return nexus(trees);
    }
    QByteArray text;
    for (const OutputTree& tree : trees) {
        text +=
            newick(tree, [&](NodeIndex tip) { return token(tree.names[tip], newickPunctuation); });
    }
    return text;
}

} // namespace cladewise
