#include "core/exchange/sheets/xliff.h"

#include "core/exchange/strings_context.h"
#include "core/exchange/translations/catalogue.h"
#include "core/text/unicode.h"

#include <QBuffer>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

#include <map>

namespace branchline {
namespace {

/// Without the characters that XML cannot hold.
QString xmlText(std::string_view text)
{
    QString allowed = toQString(text);
    allowed.removeIf([](QChar each) { return (each < u' ' && each != u'\n' && each != u'\t') || each >= u'\xFFFE'; });
    return allowed;
}

QString languageTag(std::string_view locale)
{
    return toQString(locale).replace(u'_', u'-').replace(u'@', u'-');
}

void writeUnit(QXmlStreamWriter &xml, const SheetRow &row)
{
    xml.writeStartElement("trans-unit");
    xml.writeAttribute("id", xmlText(row.id));
    xml.writeAttribute("xml:space", "preserve");
    xml.writeTextElement("source", xmlText(row.source));
    xml.writeStartElement("target");
    xml.writeAttribute("state", row.status == nameOf(Status::Translated) ? "translated"
                                : row.status == nameOf(Status::Missing)  ? "needs-translation"
                                                                         : "needs-review-translation");
    xml.writeCharacters(xmlText(row.translation));
    xml.writeEndElement();
    if (!row.note.empty())
        xml.writeTextElement("note", xmlText(row.note));
    xml.writeStartElement("context-group");
    xml.writeAttribute("purpose", "information");
    for (const auto &[type, value] : {std::pair("x-node", &row.node), std::pair("x-speaker", &row.speaker)}) {
        if (value->empty())
            continue;
        xml.writeStartElement("context");
        xml.writeAttribute("context-type", type);
        xml.writeCharacters(xmlText(*value));
        xml.writeEndElement();
    }
    xml.writeEndElement();
    xml.writeEndElement();
}

QString attribute(const QXmlStreamReader &xml, const char *name)
{
    return xml.attributes().value(QLatin1String(name)).toString();
}

/// With what the inline elements that tools add stand for.
std::string readInlineText(QXmlStreamReader &xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        depth += xml.isStartElement() ? 1 : xml.isEndElement() ? -1 : 0;
        if (xml.isCharacters())
            text += xml.text();
        else if (xml.isStartElement() && (xml.name() == u"x" || xml.name() == u"ph"))
            text += attribute(xml, xml.name() == u"x" ? "equiv-text" : "equiv");
    }
    return text.toStdString();
}

SheetRow readUnit(QXmlStreamReader &xml)
{
    SheetRow row{.id = attribute(xml, "id").toStdString(),
                 .place = {SheetPlace::Unit::Line, static_cast<Index>(xml.lineNumber())}};
    QString state;
    for (int depth = 1; depth > 0 && !xml.hasError();) {
        if (!xml.readNextStartElement()) {
            --depth;
            continue;
        }
        if (const QString given = attribute(xml, "state"); !given.isEmpty() && xml.name() != u"alt-trans")
            state = given;
        if (xml.name() == u"source")
            row.source += readInlineText(xml);
        else if (xml.name() == u"target")
            row.translation += readInlineText(xml);
        else if (xml.name() == u"segment" || xml.name() == u"ignorable")
            ++depth;
        else
            xml.skipCurrentElement();
    }
    // Tools fill a new target with a copy of its source.
    if ((state == u"new" || state == u"initial" || state == u"needs-translation") && row.translation == row.source)
        row.translation.clear();
    if (state == u"translated" || state == u"reviewed" || state == u"signed-off" || state == u"final")
        row.status = nameOf(Status::Translated);
    else if (state.startsWith(u"needs-review"))
        row.status = nameOf(Status::Stale);
    return row;
}

} // namespace

std::string formatXliff(const Sheet &sheet, std::string_view sourceLocale)
{
    std::map<std::string_view, std::vector<const SheetRow *>> files;
    for (const SheetRow &row : sheet.rows)
        files[row.file].push_back(&row);

    // To a string and not a device, which would be called for every piece of every element.
    QString text = QStringLiteral(R"(<?xml version="1.0" encoding="UTF-8"?>)");
    QXmlStreamWriter xml(&text);
    std::string bytes;
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartElement("xliff");
    xml.writeAttribute("version", "1.2");
    xml.writeDefaultNamespace("urn:oasis:names:tc:xliff:document:1.2");
    for (const auto &[path, rows] : files) {
        xml.writeStartElement("file");
        xml.writeAttribute("original", xmlText(path));
        xml.writeAttribute("source-language", languageTag(sourceLocale));
        xml.writeAttribute("target-language", languageTag(sheet.locale));
        xml.writeAttribute("datatype", "plaintext");
        xml.writeStartElement("body");
        for (const SheetRow *row : rows) {
            writeUnit(xml, *row);
            bytes += text.toStdString();
            text.resize(0);
        }
        xml.writeEndElement();
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    bytes += text.toStdString();
    return bytes;
}

Result<Sheet> parseXliff(const std::string &bytes, const QString &fileName)
{
    // From a device the reader decodes a block at a time, and not all at once.
    QBuffer device;
    device.setData(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
    device.open(QIODevice::ReadOnly);
    QXmlStreamReader xml(&device);
    Sheet sheet;
    if (xml.readNextStartElement() && xml.name() != u"xliff")
        xml.raiseError(Strings::tr("It does not begin with <xliff>."));
    for (; !xml.atEnd(); xml.readNext()) {
        if (!xml.isStartElement())
            continue;
        if (xml.name() == u"trans-unit" || xml.name() == u"unit")
            sheet.rows.push_back(readUnit(xml));
        else if (sheet.locale.empty())
            sheet.locale = attribute(xml, xml.name() == u"xliff" ? "trgLang" : "target-language").toStdString();
    }
    if (xml.hasError()) {
        return Error{Strings::tr("%1:%2: This is not valid XLIFF: %3")
                         .arg(fileName, QString::number(xml.lineNumber()), xml.errorString())};
    }
    return sheet;
}

} // namespace branchline
