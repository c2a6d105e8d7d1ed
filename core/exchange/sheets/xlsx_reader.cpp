#include "core/exchange/sheets/grid.h"
#include "core/exchange/sheets/xlsx.h"
#include "core/exchange/strings_context.h"
#include "core/text/limits.h"
#include "core/text/unicode.h"

#include <QBuffer>
#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <minizip/unzip.h>

#include <map>
#include <memory>

namespace branchline {
namespace {

QString attribute(const QXmlStreamReader &xml, QStringView name)
{
    for (const QXmlStreamAttribute &each : xml.attributes()) {
        if (each.name() == name)
            return each.value().toString();
    }
    return {};
}

/// Control characters are written as `_x000D_`.
std::string withoutEscapes(const QString &text)
{
    static const QRegularExpression escape(QStringLiteral("_x([0-9A-Fa-f]{4})_"));
    if (!text.contains(u"_x"))
        return text.toStdString();
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &found : escape.globalMatch(text)) {
        plain.append(QStringView(text).mid(done, found.capturedStart() - done));
        plain.append(QChar(found.capturedView(1).toUShort(nullptr, 16)));
        done = found.capturedEnd();
    }
    return plain.append(QStringView(text).mid(done)).toStdString();
}

/// The text of a string or a cell, without formulas and the readings that Japanese has above it.
std::string readText(QXmlStreamReader &xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.hasError();) {
        if (!xml.readNextStartElement())
            --depth;
        else if (xml.name() == u"t" || xml.name() == u"v")
            text += xml.readElementText();
        else if (xml.name() == u"r" || xml.name() == u"is")
            ++depth;
        else
            xml.skipCurrentElement();
    }
    return withoutEscapes(text);
}

/// 2 for "C7".
Index columnOf(QStringView reference)
{
    constexpr Index letters = 26;
    Index column = 0;
    for (const QChar letter : reference.left(3)) {
        if (letter >= u'A' && letter <= u'Z')
            column = column * letters + letter.unicode() - u'A' + 1;
    }
    return column - 1;
}

class Workbook
{
public:
    explicit Workbook(const QString &path)
        : m_fileName(QDir::toNativeSeparators(path)), m_zip(unzOpen64(QFile::encodeName(path).constData()), unzClose)
    {}

    Result<Sheet> read()
    {
        if (!m_zip)
            return failure(Strings::tr("It is cut short, locked by a password, or of another format."));
        std::map<QString, QString> parts;
        forEachElement(QStringLiteral("xl/_rels/workbook.xml.rels"), [&](QXmlStreamReader &xml) {
            const QString target = attribute(xml, u"Target");
            const QString path =
                QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : QStringLiteral("xl/") + target);
            parts[attribute(xml, u"Id")] = parts[attribute(xml, u"Type").section(u'/', -1)] = path;
        });
        if (parts.contains("sharedStrings"))
            readStrings(parts["sharedStrings"]);
        if (parts.contains("styles"))
            readStyles(parts["styles"]);

        std::vector<std::pair<QString, QString>> worksheets;
        forEachElement(QStringLiteral("xl/workbook.xml"), [&](QXmlStreamReader &xml) {
            if (xml.name() == u"sheet")
                worksheets.emplace_back(attribute(xml, u"name"), parts[attribute(xml, u"id")]);
        });
        GridReader grid(m_fileName);
        for (const auto &[name, path] : worksheets) {
            grid.beginWorksheet(worksheets.size() > 1 ? name : QString());
            readWorksheet(path, grid);
        }
        if (!m_problem.isEmpty())
            return failure(m_problem);
        return grid.finish();
    }

private:
    [[nodiscard]] Error failure(const QString &reason) const
    {
        return {Strings::tr("%1 cannot be read as an Excel workbook. %2").arg(m_fileName, reason)};
    }

    Result<QByteArray> unpack(const QString &path)
    {
        constexpr int inAnyCase = 2;
        unz_file_info64 info{};
        if (unzLocateFile(m_zip.get(), path.toUtf8().constData(), inAnyCase) != UNZ_OK ||
            unzGetCurrentFileInfo64(m_zip.get(), &info, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK)
            return Error{Strings::tr("It has no part %1.").arg(path)};
        // XML takes several times the room of the text in it.
        if (info.uncompressed_size > 4 * limits::kFileBytes)
            return Error{Strings::tr("Its part %1 is larger than 1 GB.").arg(path)};
        QByteArray bytes(static_cast<qsizetype>(info.uncompressed_size), Qt::Uninitialized);
        // Closing compares the checksum.
        if (unzOpenCurrentFile(m_zip.get()) != UNZ_OK ||
            unzReadCurrentFile(m_zip.get(), bytes.data(), sizeOf(bytes)) != bytes.size() ||
            unzCloseCurrentFile(m_zip.get()) != UNZ_OK)
            return Error{damaged(path)};
        return bytes;
    }

    static QString damaged(const QString &path) { return Strings::tr("Its part %1 is damaged.").arg(path); }

    template <typename Take>
    void forEachElement(const QString &path, Take take)
    {
        auto bytes = m_problem.isEmpty() ? unpack(path) : Error{m_problem};
        if (!bytes) {
            m_problem = bytes.error().message;
            return;
        }
        // From a device the reader decodes a block at a time, and not all at once.
        QBuffer part(&*bytes);
        part.open(QIODevice::ReadOnly);
        QXmlStreamReader xml(&part);
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement)
                take(xml);
        }
        if (xml.hasError())
            m_problem = damaged(path);
    }

    void readStrings(const QString &path)
    {
        forEachElement(path, [&](QXmlStreamReader &xml) {
            if (xml.name() == u"si")
                m_strings.push_back(readText(xml));
        });
    }

    void readStyles(const QString &path)
    {
        QStringList plainFormats{QString(), "0", "49"};
        forEachElement(path, [&](QXmlStreamReader &xml) {
            if (xml.name() == u"numFmt" &&
                QStringList{"General", "@"}.contains(attribute(xml, u"formatCode"), Qt::CaseInsensitive))
                plainFormats << attribute(xml, u"numFmtId");
            if (xml.name() != u"cellXfs")
                return;
            for (; xml.readNextStartElement(); xml.skipCurrentElement())
                m_reformatsNumbers.push_back(!plainFormats.contains(attribute(xml, u"numFmtId")));
        });
    }

    void readWorksheet(const QString &path, GridReader &grid)
    {
        GridRow row;
        Index column = kNone;
        forEachElement(path, [&](QXmlStreamReader &xml) {
            if (xml.name() == u"row") {
                grid.add(row);
                const Index number = attribute(xml, u"r").toUInt();
                row.number = number > 0 ? number : row.number + 1;
                row.cells.clear();
                column = kNone;
            } else if (xml.name() == u"c" && row.number > 0) {
                if (GridCell cell = readCell(xml, column); !cell.text.empty())
                    row.cells.push_back(std::move(cell));
            }
        });
        grid.add(row);
    }

    GridCell readCell(QXmlStreamReader &xml, Index &column)
    {
        const QXmlStreamAttributes attributes = xml.attributes();
        const QStringView reference = attributes.value(QLatin1String("r"));
        const QStringView type = attributes.value(QLatin1String("t"));
        const Index style = attributes.value(QLatin1String("s")).toUInt();
        column = reference.isEmpty() ? column + 1 : columnOf(reference);
        GridCell cell{column, readText(xml)};
        if (type == u"s" && !cell.text.empty()) {
            const Index index = toQString(cell.text).toUInt();
            if (index < m_strings.size())
                cell.text = m_strings[index];
            else
                xml.raiseError();
        }
        const bool isNumber = type.isEmpty() || type == u"n";
        cell.isSpoiled = type == u"e" || type == u"b" || type == u"d" ||
                         (isNumber && style < m_reformatsNumbers.size() && m_reformatsNumbers[style]);
        return cell;
    }

    QString m_fileName;
    std::unique_ptr<void, decltype(&unzClose)> m_zip;
    QString m_problem;
    std::vector<std::string> m_strings;
    /// By style: whether a number in it is shown as a date, a percent or the like.
    std::vector<bool> m_reformatsNumbers;
};

} // namespace

Result<Sheet> readXlsx(const QString &path)
{
    return Workbook(path).read();
}

} // namespace branchline
