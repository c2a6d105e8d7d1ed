#include "core/editing/json_edit.h"

#include "core/languages/settings.h"
#include "core/text/json_tree.h"
#include "core/text/line_break.h"
#include "core/text/text_edit.h"
#include "core/text/unicode.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace branchline {
namespace {

using Kind = JsonNode::Kind;

/// On one line, with spaces as people write them.
std::string written(const QJsonValue &value)
{
    if (!value.isArray() && !value.isObject())
        return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).mid(1).chopped(1).toStdString();
    std::string list;
    const auto add = [&list](const std::string &item) { list.append(list.empty() ? "" : ", ").append(item); };
    for (const QJsonValue element : value.toArray())
        add(written(element));
    for (const QString &key : value.toObject().keys())
        add(written(key) + ": " + written(value[key]));
    return value.isArray() ? '[' + list + ']' : '{' + list + '}';
}

/// Past white space and comments.
Offset nextToken(std::string_view json, Offset at)
{
    for (;;) {
        at = skipSpace(json, {at, sizeOf(json)});
        if (json.substr(at).starts_with("//"))
            at = lineEnd(json, at);
        else if (json.substr(at).starts_with("/*"))
            at = static_cast<Offset>(json.find("*/", at + 2) + 2);
        else
            return at;
    }
}

/// With its quotes or brackets.
Range extentOf(std::string_view json, const JsonNode &node)
{
    if (node.kind == Kind::String)
        return {node.range.begin - 1, node.range.end + 1};
    if (node.kind != Kind::Array && node.kind != Kind::Object)
        return node.range;
    Offset close =
        nextToken(json, node.children.empty() ? node.range.begin + 1 : extentOf(json, node.children.back()).end);
    if (json[close] == ',')
        close = nextToken(json, close + 1);
    return {node.range.begin, close + 1};
}

std::vector<TextEdit> removal(std::string_view json, const JsonNode &object, const JsonNode &member)
{
    Range range{member.keyRange.begin - 1, extentOf(json, member).end};
    std::vector<TextEdit> edits;
    const bool isFirst = &member == &object.children.front();
    Offset comma = nextToken(json, range.end);
    if (json[comma] != ',' && !isFirst)
        comma = nextToken(json, extentOf(json, *(&member - 1)).end);
    if (comma == range.end && json[comma] == ',')
        ++range.end;
    else if (json[comma] == ',')
        edits.push_back({{comma, comma + 1}, {}});

    const Range line{lineStart(json, range.begin), lineEnd(json, range.end)};
    if (trimmed(json, line) == range)
        range = {line.begin, afterLineBreak(json, line.end)};
    edits.push_back({range, {}});
    return edits;
}

std::vector<TextEdit> insertion(std::string_view json, const JsonNode &object, const std::string &member)
{
    if (object.children.empty())
        return {{{object.range.begin + 1, object.range.begin + 1}, member}};
    const JsonNode &last = object.children.back();
    const Offset end = extentOf(json, last).end;
    const Range indent{lineStart(json, last.keyRange.begin), last.keyRange.begin - 1};
    if (!trimmed(json, indent).empty())
        return {{{end, end}, ", " + member}};
    const std::string line = std::string(lineBreakOf(json)).append(indent.in(json)) + member;
    // A comment behind the last member stays with it.
    const Offset comma = nextToken(json, end);
    const bool hasComma = json[comma] == ',';
    Offset at = hasComma ? comma + 1 : end;
    if (json.substr(skipSpace(json, {at, lineEnd(json, at)})).starts_with("//"))
        at = lineEnd(json, at);
    return {{{end, end}, hasComma ? "" : ","}, {{at, at}, line}};
}

} // namespace

std::string emptySettings()
{
    return "{\n  \"version\": " + std::to_string(kSettingsVersion) + "\n}\n";
}

Result<std::string> withMember(std::string_view json, const std::vector<std::string> &keys, const QJsonValue &value)
{
    const Result<JsonNode, Range> root = parseJsonTree(json);
    if (!root || root->kind != Kind::Object)
        return Error{QCoreApplication::translate("Settings", "The project's settings are not valid JSON.")};

    const JsonNode *object = &*root;
    for (std::size_t depth = 0;; ++depth) {
        const auto member = std::ranges::find(object->children, keys[depth], &JsonNode::key);
        const bool isThere = member != object->children.end();
        const bool isLast = depth + 1 == keys.size();
        if (isThere && !isLast && member->kind == Kind::Object) {
            object = &*member;
            continue;
        }
        if (value.isUndefined())
            return isThere && isLast ? applyEdits(json, removal(json, *object, *member)) : std::string(json);
        QJsonValue nested = value;
        for (std::size_t inner = keys.size(); --inner > depth;)
            nested = QJsonObject{{toQString(keys[inner]), nested}};
        if (isThere)
            return applyEdits(json, {{extentOf(json, *member), written(nested)}});
        return applyEdits(json, insertion(json, *object, written(toQString(keys[depth])) + ": " + written(nested)));
    }
}

} // namespace branchline
