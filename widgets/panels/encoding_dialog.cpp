#include "widgets/panels/encoding_dialog.h"

#include "core/storage/encoding.h"
#include "core/text/lines.h"
#include "core/text/unicode.h"
#include "widgets/theme/theme.h"

#include "widgets/theme/screen_reader.h"
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace branchline {
namespace {

/// The lines that tell encodings apart, or the first ones if all are plain ASCII.
QString previewOf(std::string_view text)
{
    constexpr qsizetype mostLines = 200;
    constexpr std::size_t longestLine = 1000;
    QStringList first;
    QStringList telling;
    for (Offset at = 0; at < text.size() && telling.size() < mostLines;) {
        const Offset end = lineEnd(text, at);
        const std::string_view line = Range{at, end}.in(text);
        if (std::ranges::any_of(line, isContinuationByte))
            telling << toQString(line.substr(0, longestLine));
        else if (first.size() < mostLines)
            first << toQString(line.substr(0, longestLine));
        at = afterLineBreak(text, end);
    }
    return (telling.isEmpty() ? first : telling).join(u'\n');
}

} // namespace

std::vector<EncodingChoice> commonEncodings()
{
    std::vector<EncodingChoice> choices{
        {"UTF-8", EncodingDialog::tr("Unicode")},
        {"UTF-16LE", EncodingDialog::tr("Unicode")},
        {"UTF-16BE", EncodingDialog::tr("Unicode")},
        {"windows-1252", EncodingDialog::tr("Western European")},
        {"ISO-8859-15", EncodingDialog::tr("Western European")},
        {"macintosh", EncodingDialog::tr("Western European")},
        {"IBM850", EncodingDialog::tr("Western European")},
        {"windows-1250", EncodingDialog::tr("Central European")},
        {"ISO-8859-2", EncodingDialog::tr("Central European")},
        {"windows-1257", EncodingDialog::tr("Baltic")},
        {"windows-1251", EncodingDialog::tr("Cyrillic")},
        {"KOI8-R", EncodingDialog::tr("Cyrillic")},
        {"windows-1253", EncodingDialog::tr("Greek")},
        {"windows-1254", EncodingDialog::tr("Turkish")},
        {"windows-1255", EncodingDialog::tr("Hebrew")},
        {"windows-1256", EncodingDialog::tr("Arabic")},
        {"windows-874", EncodingDialog::tr("Thai")},
        {"windows-1258", EncodingDialog::tr("Vietnamese")},
        {"Shift_JIS", EncodingDialog::tr("Japanese")},
        {"EUC-JP", EncodingDialog::tr("Japanese")},
        {"GB18030", EncodingDialog::tr("Simplified Chinese")},
        {"Big5", EncodingDialog::tr("Traditional Chinese")},
        {"windows-949", EncodingDialog::tr("Korean")},
    };
    std::erase_if(choices, [](const EncodingChoice &choice) { return !isKnownEncoding(choice.name.toStdString()); });
    return choices;
}

EncodingDialog::EncodingDialog(const QString &fileName, std::string bytes, QWidget *parent)
    : QDialog(parent), m_bytes(std::move(bytes)), m_list(new QListWidget)
{
    setWindowTitle(tr("Choose an Encoding"));
    resize(820, 500);
    auto *question =
        new QLabel(tr("Pick the encoding in which %1 reads right. The file itself is not changed.").arg(fileName));
    auto *objection = new QLabel;
    for (QLabel *label : {question, objection}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
    }
    m_list->setAccessibleName(tr("Encodings"));
    for (const EncodingChoice &choice : commonEncodings())
        (new QListWidgetItem(tr("%1 (%2)").arg(choice.title, choice.name), m_list))->setData(Qt::UserRole, choice.name);
    auto *preview = new QPlainTextEdit;
    preview->setAccessibleName(tr("Preview"));
    preview->setReadOnly(true);
    preview->setFont(textFont());
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    QPushButton *open = buttons->button(QDialogButtonBox::Open);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *row = new QHBoxLayout;
    row->addWidget(m_list, 2);
    row->addWidget(preview, 3);
    auto *column = new QVBoxLayout(this);
    column->addWidget(question);
    column->addLayout(row, 1);
    column->addWidget(objection);
    column->addWidget(buttons);

    connect(m_list, &QListWidget::currentRowChanged, this, [=, this] {
        const DecodedText decoded = decode(m_bytes, encoding());
        preview->setPlainText(previewOf(decoded.text));
        showAndAnnounce(*objection, decoded.problem ? tr("The file is not in this encoding.") : QString());
        open->setEnabled(!decoded.problem);
    });
    // Nearly any bytes pass for UTF-16, but only it has NULs in text.
    const bool hasNul = m_bytes.find('\0') != std::string::npos;
    const auto fits = [&] { return open->isEnabled() && encoding().starts_with("UTF-16") == hasNul; };
    m_list->setCurrentRow(0);
    while (!fits() && m_list->currentRow() + 1 < m_list->count())
        m_list->setCurrentRow(m_list->currentRow() + 1);
    if (!fits())
        m_list->setCurrentRow(0);
}

std::string EncodingDialog::encoding() const
{
    return m_list->currentItem()->data(Qt::UserRole).toString().toStdString();
}

} // namespace branchline
