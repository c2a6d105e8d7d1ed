#pragma once

#include <QDialog>

namespace branchline {

/// The pages of docs/, which are compiled in, listed as docs/README.md lists them.
class ManualView : public QDialog
{
    Q_OBJECT
public:
    explicit ManualView(QWidget *parent);
};

} // namespace branchline
