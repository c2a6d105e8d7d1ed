#include "widgets/panels/settings_dialog.h"

#include "core/editing/json_edit.h"
#include "core/languages/dialect.h"
#include "core/text/json_tree.h"
#include "core/text/unicode.h"
#include "widgets/panels/encoding_dialog.h"

#include "widgets/theme/screen_reader.h"
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QJsonArray>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTableWidget>

namespace branchline {
namespace {

struct TokenRow {
    const char *key;
    const char *label;
    TokenPair SyntaxSettings::*pair;
};
constexpr std::array kTokenRows{
    TokenRow{"branch", QT_TRANSLATE_NOOP("branchline::SettingsDialog", "Around a branch:"), &SyntaxSettings::branch},
    TokenRow{"command", QT_TRANSLATE_NOOP("branchline::SettingsDialog", "Around a command:"), &SyntaxSettings::command},
    TokenRow{"parameter", QT_TRANSLATE_NOOP("branchline::SettingsDialog", "Around a parameter:"),
             &SyntaxSettings::parameter},
};

enum Column { Files, Language, StoredAs, ColumnCount };

/// As written, where Settings has them folded.
QStringList listIn(std::string_view json, std::string_view key)
{
    QStringList strings;
    const Result<JsonNode, Range> root = parseJsonTree(json);
    if (const auto member = std::ranges::find(root->children, key, &JsonNode::key); member != root->children.end()) {
        for (const JsonNode &element : member->children)
            strings << toQString(element.text);
    }
    return strings;
}

QJsonArray linesOf(const QString &text)
{
    QJsonArray lines;
    for (const QString &line : text.split(u'\n')) {
        if (!line.trimmed().isEmpty())
            lines.append(line.trimmed());
    }
    return lines;
}

QJsonArray wordsOf(QString text)
{
    return linesOf(text.replace(u',', u' ').simplified().replace(u' ', u'\n'));
}

template <typename Field>
Field *newField(const char *name, const QString &text, const QString &example)
{
    auto *field = new Field(text);
    field->setObjectName(name);
    field->setPlaceholderText(example);
    if constexpr (std::is_same_v<Field, QPlainTextEdit>)
        field->setTabChangesFocus(true);
    return field;
}

} // namespace

SettingsDialog::SettingsDialog(std::string json, const QStringList &conversations, QWidget *parent)
    : QDialog(parent), m_json(std::move(json)), m_objection(new QLabel)
{
    setWindowTitle(tr("Project Settings"));
    resize(660, 440);
    const Settings settings = parseSettings(m_json);
    auto *pages = new QTabWidget;
    pages->addTab(storyPage(settings, conversations), tr("&Story"));
    pages->addTab(filesPage(settings), tr("&Files"));
    pages->addTab(tokensPage(settings.syntax), tr("&DialogueSyntax"));
    m_initial = values();

    m_objection->setObjectName("objection");
    m_objection->setTextFormat(Qt::PlainText);
    m_objection->setWordWrap(true);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &SettingsDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *column = new QVBoxLayout(this);
    column->addWidget(pages);
    column->addWidget(m_objection);
    column->addWidget(buttons);
}

Result<std::string> SettingsDialog::json() const
{
    const QJsonObject now = values();
    Result<std::string> json = m_json;
    const auto set = [&json](const std::vector<std::string> &keys, const QJsonValue &value) {
        if (json)
            json = withMember(*json, keys, value);
    };
    for (const char *key : {"start", "entries", "commands", "locales", "include", "tokens"}) {
        if (now[key] != m_initial[key])
            set({key}, now[key]);
    }
    if (now["overrides"] != m_initial["overrides"]) {
        // One by one, since their order decides which of two wins.
        set({"overrides"}, QJsonValue::Undefined);
        for (const QJsonValue row : now["overrides"].toArray())
            set({"overrides", row[0].toString().toStdString()}, row[1]);
    }
    return json;
}

void SettingsDialog::accept()
{
    const Result<std::string> made = json();
    const std::vector<Diagnostic> problems = made ? parseSettings(*made).problems : std::vector<Diagnostic>();
    if (made && problems.empty())
        QDialog::accept();
    else
        showAndAnnounce(*m_objection, made ? problems.front().text() : made.error().message);
}

QWidget *SettingsDialog::storyPage(const Settings &settings, const QStringList &conversations)
{
    m_start = new QComboBox;
    m_start->setObjectName("start");
    m_start->addItem(tr("The first conversation by name"));
    QStringList names = conversations;
    const QString start = settings.start ? toQString(settings.start->text) : QString();
    if (settings.start && !names.contains(start))
        names << start;
    m_start->addItems(names);
    m_start->setCurrentIndex(static_cast<int>(names.indexOf(start)) + 1);
    m_entries = newField<QPlainTextEdit>("entries", listIn(m_json, "entries").join(u'\n'),
                                         tr("One on a line, such as tavern::Bar"));
    m_listsCommands = new QCheckBox(tr("The game knows only these &commands and queries:"));
    m_listsCommands->setObjectName("listsCommands");
    m_commands = newField<QLineEdit>("commands", listIn(m_json, "commands").join(", "),
                                     tr("Their first words, such as shake, give"));
    m_commands->setAccessibleName(tr("Commands and queries"));
    m_commands->setEnabled(false);
    connect(m_listsCommands, &QCheckBox::toggled, m_commands, &QWidget::setEnabled);
    m_listsCommands->setChecked(settings.syntax.commands.has_value());
    m_locales = newField<QLineEdit>("locales", listIn(m_json, "locales").join(", "), tr("Such as de, pt-BR"));

    auto *form = new QFormLayout(new QWidget);
    form->addRow(tr("&Play starts with:"), m_start);
    form->addRow(tr("The &game also starts at:"), m_entries);
    form->addRow(QString(), m_listsCommands);
    form->addRow(QString(), m_commands);
    form->addRow(tr("&Translations:"), m_locales);
    return form->parentWidget();
}

QWidget *SettingsDialog::filesPage(const Settings &settings)
{
    m_include = newField<QPlainTextEdit>("include", listIn(m_json, "include").join(u'\n'),
                                         tr("One pattern on a line, such as *.txt"));
    m_include->setMaximumHeight(fontMetrics().height() * 5);
    m_overrides = new QTableWidget(0, ColumnCount);
    m_overrides->setAccessibleName(tr("Exceptions"));
    m_overrides->setHorizontalHeaderLabels({tr("Files"), tr("Language"), tr("Encoding")});
    m_overrides->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_overrides->verticalHeader()->hide();
    m_overrides->setTabKeyNavigation(false);
    for (const Settings::Override &entry : settings.overrides)
        addOverride(entry);

    auto *add = new QPushButton(tr("&Add"));
    auto *remove = new QPushButton(tr("&Remove"));
    connect(add, &QPushButton::clicked, this, [this] {
        addOverride({"*.txt"});
        m_overrides->setCurrentCell(m_overrides->rowCount() - 1, Files);
        m_overrides->editItem(m_overrides->currentItem());
    });
    connect(remove, &QPushButton::clicked, this, [this] { m_overrides->removeRow(m_overrides->currentRow()); });
    auto *buttons = new QHBoxLayout;
    for (QPushButton *button : {add, remove}) {
        button->setAutoDefault(false);
        buttons->addWidget(button);
    }
    buttons->addStretch();

    auto *form = new QFormLayout(new QWidget);
    form->addRow(tr("Also &include:"), m_include);
    form->addRow(tr("&Exceptions:"), m_overrides);
    form->addRow(QString(), buttons);
    return form->parentWidget();
}

QWidget *SettingsDialog::tokensPage(const SyntaxSettings &syntax)
{
    auto *form = new QFormLayout(new QWidget);
    for (std::size_t row = 0; row < kTokenRows.size(); ++row) {
        const TokenPair &pair = syntax.*kTokenRows[row].pair;
        const QString label = tr(kTokenRows[row].label);
        m_tokens[row] = {new QLineEdit(toQString(pair.open)), new QLineEdit(toQString(pair.close))};
        m_tokens[row][0]->setAccessibleName(tr("%1 opening").arg(label));
        m_tokens[row][1]->setAccessibleName(tr("%1 closing").arg(label));
        auto *both = new QHBoxLayout;
        for (QLineEdit *field : m_tokens[row]) {
            field->setMaximumWidth(80);
            both->addWidget(field);
        }
        both->addStretch();
        form->addRow(label, both);
    }
    return form->parentWidget();
}

void SettingsDialog::addOverride(const Settings::Override &entry)
{
    auto *dialects = new QComboBox;
    dialects->addItem(tr("As usual"));
    for (const Dialect *dialect : allDialects()) {
        dialects->addItem(toQString(dialect->traits().title), toQString(dialect->traits().id));
        if (dialect == entry.dialect)
            dialects->setCurrentIndex(dialects->count() - 1);
    }
    auto *encodings = new QComboBox;
    encodings->setEditable(true);
    encodings->lineEdit()->setPlaceholderText(tr("As usual"));
    for (const EncodingChoice &choice : commonEncodings())
        encodings->addItem(choice.name);
    encodings->setCurrentText(toQString(entry.encoding));

    const int row = m_overrides->rowCount();
    m_overrides->insertRow(row);
    m_overrides->setItem(row, Files, new QTableWidgetItem(toQString(entry.glob)));
    m_overrides->setCellWidget(row, Language, dialects);
    m_overrides->setCellWidget(row, StoredAs, encodings);
}

QJsonObject SettingsDialog::values() const
{
    QJsonObject values;
    if (m_start->currentIndex() > 0)
        values["start"] = m_start->currentText();
    if (m_listsCommands->isChecked())
        values["commands"] = wordsOf(m_commands->text());
    for (const auto &[key, list] :
         {std::pair("entries", linesOf(m_entries->toPlainText())), std::pair("locales", wordsOf(m_locales->text())),
          std::pair("include", linesOf(m_include->toPlainText()))}) {
        if (!list.isEmpty())
            values[key] = list;
    }

    QJsonObject tokens;
    for (std::size_t row = 0; row < kTokenRows.size(); ++row) {
        const QString open = m_tokens[row][0]->text().trimmed();
        const QString close = m_tokens[row][1]->text().trimmed();
        if (TokenPair{open.toStdString(), close.toStdString()} != SyntaxSettings().*kTokenRows[row].pair)
            tokens[kTokenRows[row].key] = QJsonArray{open, close};
    }
    if (!tokens.isEmpty())
        values["tokens"] = tokens;

    QJsonArray overrides;
    for (int row = 0; row < m_overrides->rowCount(); ++row) {
        const auto choice = [&](Column column) {
            return static_cast<QComboBox *>(m_overrides->cellWidget(row, column));
        };
        QJsonObject entry;
        if (choice(Language)->currentIndex() > 0)
            entry["dialect"] = choice(Language)->currentData().toString();
        if (const QString encoding = choice(StoredAs)->currentText().trimmed(); !encoding.isEmpty())
            entry["encoding"] = encoding;
        if (const QString glob = m_overrides->item(row, Files)->text().trimmed(); !glob.isEmpty() && !entry.isEmpty())
            overrides.append(QJsonArray{glob, entry});
    }
    values["overrides"] = overrides;
    return values;
}

} // namespace branchline
