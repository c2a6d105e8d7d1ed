#pragma once

#include "core/exchange/import/import.h"

#include <QWidget>

namespace branchline {

/// What an import has to tell, by kind. Notes that say the same are folded into one row.
class ImportReport : public QWidget
{
    Q_OBJECT
public:
    explicit ImportReport(ImportedStory imported, QWidget *parent = nullptr);

signals:
    /// A line of a script as the import wrote it.
    void chosen(const std::string &script, branchline::Index line);
    void dismissed();

private:
    ImportedStory m_imported;
};

} // namespace branchline
