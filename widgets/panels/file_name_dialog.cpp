#include "widgets/panels/file_name_dialog.h"

#include "core/languages/dialect.h"
#include "core/storage/file_names.h"
#include "core/text/unicode.h"

#include "widgets/theme/screen_reader.h"
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace branchline {

QString objectionToFileName(const QString &name)
{
    if (name.isEmpty())
        return FileNameDialog::tr("Give it a name.");
    if (name.startsWith(u'.') || name.endsWith(u'.') || name != name.trimmed())
        return FileNameDialog::tr("A name cannot begin or end with a full stop or a space.");
    for (const QChar character : name) {
        if (character < u' ' || QStringView(u"<>:\"/\\|?*").contains(character))
            return FileNameDialog::tr("A name cannot hold “%1”.").arg(character);
    }
    if (isDeviceName(name))
        return FileNameDialog::tr("Windows keeps this name for a device.");
    return {};
}

FileNameDialog::FileNameDialog(const QString &title, const QString &path, bool offersDialects,
                               std::function<bool(const QString &)> isTaken, QWidget *parent)
    : QDialog(parent), m_isTaken(std::move(isTaken)), m_extension(QFileInfo(path).suffix()), m_name(new QLineEdit)
{
    setWindowTitle(title);
    setMinimumWidth(440);
    const QString bare = m_extension.isEmpty() ? path : path.chopped(m_extension.size() + 1);
    const auto nameStart = static_cast<int>(bare.lastIndexOf(u'/') + 1);
    m_name->setText(bare);
    m_name->setSelection(nameStart, static_cast<int>(bare.size()) - nameStart);
    m_name->setPlaceholderText(tr("Such as tavern, or town/tavern"));
    auto *form = new QFormLayout(this);
    form->addRow(tr("&Name:"), m_name);
    if (offersDialects) {
        m_dialect = new QComboBox;
        for (const Dialect *dialect : allDialects())
            m_dialect->addItem(toQString(dialect->traits().title), toQString(dialect->traits().extension));
        m_dialect->setCurrentIndex(std::max(0, m_dialect->findData(m_extension)));
        form->addRow(tr("Script &language:"), m_dialect);
    }
    auto *hint = new QLabel;
    hint->setTextFormat(Qt::PlainText);
    hint->setProperty("role", "muted");
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &FileNameDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    form->addRow(QString(), hint);
    form->addRow(buttons);

    const auto update = [this, hint, buttons] {
        const QString why = objection();
        if (why != hint->text() && isVisible())
            announce(*this, why);
        hint->setText(why.isEmpty() ? this->path() : why);
        buttons->button(QDialogButtonBox::Ok)->setEnabled(why.isEmpty());
    };
    connect(m_name, &QLineEdit::textChanged, this, update);
    if (m_dialect)
        connect(m_dialect, &QComboBox::currentIndexChanged, this, update);
    update();
}

QString FileNameDialog::path() const
{
    const QString typed = m_name->text().trimmed().replace(u'\\', u'/');
    const QString extension = m_dialect ? m_dialect->currentData().toString() : m_extension;
    const bool isWhole =
        extension.isEmpty() || dialectForExtension(typed.toStdString()) || typed.endsWith(u'.' + extension);
    return isWhole ? typed : QString(typed + u'.' + extension);
}

void FileNameDialog::accept()
{
    if (objection().isEmpty())
        QDialog::accept();
}

QString FileNameDialog::objection() const
{
    for (const QString &part : m_name->text().trimmed().replace(u'\\', u'/').split(u'/')) {
        if (QString why = objectionToFileName(part); !why.isEmpty())
            return why;
    }
    return m_isTaken(path()) ? tr("The project already has a file of that name.") : QString();
}

} // namespace branchline
